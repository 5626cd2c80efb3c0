package hunch.terminal;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What control characters and escape sequences mean. A sequence is written without its leading Esc. */
final class Sequences {
    private static final String OLD_MOUSE = "[M";
    private static final int OLD_MOUSE_OFFSET = 32;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;
    private static final Pattern SGR_MOUSE_PRESS = Pattern.compile("\\[<(\\d{1,4});(\\d{1,4});(\\d{1,4})M");

    /** Shift, Ctrl or Alt held with a key, which changes nothing here. */
    private static final Pattern MODIFIERS = Pattern.compile("(?<=\\[)1;\\d+(?=[A-Z])|;\\d+(?=~)");

    private Sequences() {}

    static Optional<Input> control(char letter) {
        return Optional.ofNullable(
                switch (letter) {
                    case '\r', '\n' -> Input.Key.ENTER;
                    case '\t' -> Input.Key.TAB;
                    case 0x08, 0x7F -> Input.Key.BACKSPACE;
                    case 0x03 -> Input.Key.INTERRUPT;
                    case 0x1A -> Input.Key.SUSPEND;
                    case 0x0C -> Input.Key.REDRAW;
                    default -> null;
                });
    }

    static boolean isComplete(String sequence) {
        if (sequence.startsWith(OLD_MOUSE)) {
            return sequence.length() == OLD_MOUSE.length() + 3;
        }
        // The Linux console's function keys begin with two brackets.
        return sequence.charAt(sequence.length() - 1) >= '@' && !sequence.equals("[[");
    }

    /** Empty for a sequence that means nothing to this program. */
    static Optional<Input> meaning(String sequence) {
        if (sequence.startsWith(OLD_MOUSE)) {
            int[] numbers = sequence.chars()
                    .skip(OLD_MOUSE.length())
                    .map(raw -> raw - OLD_MOUSE_OFFSET)
                    .toArray();
            return mouse(numbers[0], numbers[1], numbers[2]);
        }
        Matcher press = SGR_MOUSE_PRESS.matcher(sequence);
        if (press.matches()) {
            return mouse(
                    Integer.parseInt(press.group(1)),
                    Integer.parseInt(press.group(2)),
                    Integer.parseInt(press.group(3)));
        }
        char last = sequence.charAt(sequence.length() - 1);
        if (sequence.equals("O" + last) && last >= 'p' && last <= 'y') {
            return Optional.of(new Input.Typed((char) ('0' + last - 'p')));
        }
        return key(MODIFIERS.matcher(sequence).replaceFirst(""));
    }

    private static Optional<Input> key(String sequence) {
        return Optional.ofNullable(
                switch (sequence) {
                    case "[A", "OA" -> Input.Key.UP;
                    case "[B", "OB" -> Input.Key.DOWN;
                    case "[C", "OC" -> Input.Key.RIGHT;
                    case "[D", "OD" -> Input.Key.LEFT;
                    case "[H", "OH", "[1~", "[7~" -> Input.Key.HOME;
                    case "[F", "OF", "[4~", "[8~" -> Input.Key.END;
                    case "[5~" -> Input.Key.PAGE_UP;
                    case "[6~" -> Input.Key.PAGE_DOWN;
                    case "[3~" -> Input.Key.DELETE;
                    case "[Z" -> Input.Key.BACK_TAB;
                    case "OM" -> Input.Key.ENTER;
                    case "OP", "[P", "[11~", "[[A" -> Input.Key.F1;
                    case "OQ", "[Q", "[12~", "[[B" -> Input.Key.F2;
                    case "OR", "[13~", "[[C" -> Input.Key.F3;
                    case "OS", "[S", "[14~", "[[D" -> Input.Key.F4;
                    default -> null;
                });
    }

    private static Optional<Input> mouse(int button, int column, int row) {
        return Optional.ofNullable(
                switch (button) {
                    case 0 -> new Input.Click(column - 1, row - 1);
                    case WHEEL_UP -> Input.Key.UP;
                    case WHEEL_DOWN -> Input.Key.DOWN;
                    default -> null;
                });
    }
}

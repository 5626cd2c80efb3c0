package hunch.terminal;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Translates control characters and escape sequences into key strokes. A sequence omits its leading Esc. */
final class Sequences {
    private static final String OLD_MOUSE = "[M";
    private static final int OLD_MOUSE_OFFSET = 32;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;
    private static final Pattern SGR_MOUSE_PRESS = Pattern.compile("\\[<(\\d{1,4});(\\d{1,4});(\\d{1,4})M");

    /** Matches the part of a sequence that says Shift, Ctrl or Alt was held. Hunch ignores these modifiers. */
    private static final Pattern MODIFIERS = Pattern.compile("(?<=\\[)1;\\d+(?=[A-Z])|;\\d+(?=~)");

    private Sequences() {}

    static Optional<KeyStroke> control(char letter) {
        return Optional.ofNullable(
                switch (letter) {
                    case '\r', '\n' -> new KeyStroke(KeyType.Enter);
                    case '\t' -> new KeyStroke(KeyType.Tab);
                    case 0x08, 0x7F -> new KeyStroke(KeyType.Backspace);
                    case 0x03 -> new KeyStroke('c', true, false);
                    case 0x1A -> new KeyStroke('z', true, false);
                    case 0x0C -> new KeyStroke('l', true, false);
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

    /** Returns the key stroke or mouse action for a complete {@code sequence}, or empty if Hunch does not use it. */
    static Optional<KeyStroke> meaning(String sequence) {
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
            return Optional.of(new KeyStroke((char) ('0' + last - 'p'), false, false));
        }
        return key(MODIFIERS.matcher(sequence).replaceFirst("")).map(KeyStroke::new);
    }

    private static Optional<KeyType> key(String sequence) {
        return Optional.ofNullable(
                switch (sequence) {
                    case "[A", "OA" -> KeyType.ArrowUp;
                    case "[B", "OB" -> KeyType.ArrowDown;
                    case "[C", "OC" -> KeyType.ArrowRight;
                    case "[D", "OD" -> KeyType.ArrowLeft;
                    case "[H", "OH", "[1~", "[7~" -> KeyType.Home;
                    case "[F", "OF", "[4~", "[8~" -> KeyType.End;
                    case "[5~" -> KeyType.PageUp;
                    case "[6~" -> KeyType.PageDown;
                    case "[3~" -> KeyType.Delete;
                    case "[Z" -> KeyType.ReverseTab;
                    case "OM" -> KeyType.Enter;
                    case "OP", "[P", "[11~", "[[A" -> KeyType.F1;
                    case "OQ", "[Q", "[12~", "[[B" -> KeyType.F2;
                    case "OR", "[13~", "[[C" -> KeyType.F3;
                    case "OS", "[S", "[14~", "[[D" -> KeyType.F4;
                    default -> null;
                });
    }

    private static Optional<KeyStroke> mouse(int button, int column, int row) {
        TerminalPosition place = new TerminalPosition(column - 1, row - 1);
        return Optional.ofNullable(
                switch (button) {
                    case 0 -> new MouseAction(MouseActionType.CLICK_DOWN, 1, place);
                    case WHEEL_UP -> new MouseAction(MouseActionType.SCROLL_UP, 4, place);
                    case WHEEL_DOWN -> new MouseAction(MouseActionType.SCROLL_DOWN, 5, place);
                    default -> null;
                });
    }
}

package hunch.tui.window;

import hunch.terminal.Input;
import hunch.text.Translator;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The keys that can be bound. Each yields a number: a direction, a digit, a character, or else zero. */
public enum Shortcut {
    /** -1 for up and 1 for down. */
    VERTICAL("↑↓"),
    /** As {@link #VERTICAL}, and Tab too; the paging keys yield longer steps. */
    LIST("↑↓"),
    /** -1 for left and 1 for right; Tab too, where no list takes it first. */
    HORIZONTAL("←→"),
    ENTER("Enter"),
    /** Enter or Space, where nothing is typed. */
    CONFIRM("Enter"),
    /** The same keys, named the other way round. */
    SPACE(""),
    DIGIT("0-9"),
    /** Any printable character. */
    CHARACTER("A-Z"),
    BACKSPACE("Backspace"),
    DELETE("Del"),
    BACK("Esc"),
    NEW("n", "nт", Input.Key.F2),
    HINT("h", "hр", Input.Key.F3),
    REVIEW("r", "rк", Input.Key.F4),
    SHARE("s", "sы", null),
    HELP("?", "?", Input.Key.F1),
    QUIT("q", "qй", Input.Key.INTERRUPT);

    private static final int PAGE = 10;
    private static final int ALL_THE_WAY = Integer.MAX_VALUE / 2;

    private final String cap;

    /** In lower case: the Latin letter, and the Cyrillic one on the same key. */
    private final String letters;

    private final Input.@Nullable Key alternative;

    Shortcut(String cap) {
        this(cap, "", null);
    }

    Shortcut(String cap, String letters, Input.@Nullable Key alternative) {
        this.cap = cap;
        this.letters = letters;
        this.alternative = alternative;
    }

    /** As the footer names it. */
    String cap(Translator words) {
        return this == SPACE ? words.say("cap.space") : cap;
    }

    /** The other keys that do the same, for the help. */
    public String also(Translator words) {
        return switch (this) {
            case LIST -> "Tab";
            case CONFIRM -> SPACE.cap(words);
            case SPACE -> "Enter";
            case QUIT -> "Ctrl-C";
            default -> alternative == null ? "" : alternative.name();
        };
    }

    /** Whether the key stands for one action, which a click on its name in the footer can stand for too. */
    boolean isButton() {
        return !EnumSet.of(VERTICAL, LIST, HORIZONTAL, DIGIT, CHARACTER).contains(this);
    }

    /** Whether a paste may press it. */
    boolean types() {
        return this == DIGIT || this == CHARACTER || this == ENTER;
    }

    /** Empty when the input is some other key. */
    OptionalInt read(Input input) {
        if (input instanceof Input.Typed typed) {
            return read(typed.letter());
        }
        return input instanceof Input.Key key ? read(key) : OptionalInt.empty();
    }

    private OptionalInt read(char letter) {
        return switch (this) {
            case CHARACTER -> OptionalInt.of(letter);
            case DIGIT -> letter >= '0' && letter <= '9' ? OptionalInt.of(letter - '0') : OptionalInt.empty();
            case CONFIRM, SPACE -> pressed(letter == ' ');
            default -> pressed(letters.indexOf(Character.toLowerCase(letter)) >= 0);
        };
    }

    private OptionalInt read(Input.Key key) {
        return switch (this) {
            case VERTICAL -> step(key, Input.Key.UP, Input.Key.DOWN, 1);
            case LIST ->
                first(
                        VERTICAL.read(key),
                        step(key, Input.Key.BACK_TAB, Input.Key.TAB, 1),
                        step(key, Input.Key.PAGE_UP, Input.Key.PAGE_DOWN, PAGE),
                        step(key, Input.Key.HOME, Input.Key.END, ALL_THE_WAY));
            case HORIZONTAL ->
                first(step(key, Input.Key.LEFT, Input.Key.RIGHT, 1), step(key, Input.Key.BACK_TAB, Input.Key.TAB, 1));
            case ENTER, CONFIRM, SPACE -> pressed(key == Input.Key.ENTER);
            case BACKSPACE -> pressed(key == Input.Key.BACKSPACE);
            case DELETE -> pressed(key == Input.Key.DELETE || key == Input.Key.BACKSPACE);
            case BACK -> pressed(key == Input.Key.ESCAPE);
            default -> pressed(key == alternative);
        };
    }

    private static OptionalInt pressed(boolean pressed) {
        return pressed ? OptionalInt.of(0) : OptionalInt.empty();
    }

    private static OptionalInt step(Input.Key key, Input.Key back, Input.Key forward, int size) {
        return key == back || key == forward ? OptionalInt.of(key == back ? -size : size) : OptionalInt.empty();
    }

    private static OptionalInt first(OptionalInt... readings) {
        return Arrays.stream(readings)
                .filter(OptionalInt::isPresent)
                .findFirst()
                .orElse(OptionalInt.empty());
    }
}

package hunch.terminal;

/** Something that the player did. */
public sealed interface Input {
    /** A key that types nothing. */
    enum Key implements Input {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        PAGE_UP,
        PAGE_DOWN,
        HOME,
        END,
        ENTER,
        TAB,
        BACK_TAB,
        BACKSPACE,
        DELETE,
        ESCAPE,
        F1,
        F2,
        F3,
        F4,
        INTERRUPT,
        SUSPEND,
        REDRAW
    }

    /** A printable character. */
    record Typed(char letter) implements Input {}

    /** The left mouse button, on a cell counted from 0. */
    record Click(int column, int row) implements Input {}

    record Paste(String text) implements Input {}
}

package hunch.tui.screen;

import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;

/** A one-line box for typing, with the cursor at the end. */
final class TextField {
    private TextField() {}

    static Line line(String text, int longest) {
        return Line.of(" " + text + "▁" + " ".repeat(longest - text.length()), Ink.SELECTED);
    }

    static String with(String text, char letter, int longest) {
        return text.length() < longest ? text + letter : text;
    }

    static String withoutLast(String text) {
        return text.substring(0, Math.max(0, text.length() - 1));
    }
}

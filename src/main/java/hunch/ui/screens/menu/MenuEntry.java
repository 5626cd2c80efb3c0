package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.ui.keys.Bindings;
import java.util.Optional;

/** One row of the menu, with the preview that is shown beside it. */
interface MenuEntry {
    Message name();

    /** Returns the text at the right end of the row, if any. */
    Optional<Message> value();

    /** Returns the message key that labels the left and right arrows, or empty if they do nothing on this row. */
    default Optional<String> turnLabel() {
        return Optional.empty();
    }

    default void turn(int step) {}

    /** Lists any further keys that work on this row. */
    default void bind(Bindings keys) {}

    /** Returns the message key that labels Enter on this row. */
    default String openLabel() {
        return "key.play";
    }

    Component preview(TerminalSize room);

    void open();
}

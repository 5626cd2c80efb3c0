package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import java.util.Optional;

/** One row of the menu, with the preview that is shown beside it. */
interface MenuEntry {
    Message name();

    /** What stands at the right of the row. */
    Optional<Message> value();

    /** The label of what left and right do here; empty where they do nothing. */
    default Optional<String> turnLabel() {
        return Optional.empty();
    }

    default void turn(int step) {}

    /** The label of what Enter does. */
    default String openLabel() {
        return "key.play";
    }

    Component preview(TerminalSize room);

    void open();
}

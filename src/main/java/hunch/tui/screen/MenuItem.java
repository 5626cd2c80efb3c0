package hunch.tui.screen;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Desk;
import java.util.Optional;

/** One row of the menu, with the preview that is shown beside it. */
interface MenuItem {
    Message name();

    /** What stands at the right of the row. */
    Optional<Message> value();

    void preview(Canvas canvas);

    void open();

    /** The label of what left and right do here; empty where they do nothing. */
    default Optional<String> turnLabel() {
        return Optional.empty();
    }

    default void turn(int step) {}

    /** A row that leads to another screen. */
    record Link(Desk desk, String key, Optional<Message> value, Runnable action) implements MenuItem {
        @Override
        public Message name() {
            return Message.of(key);
        }

        @Override
        public void preview(Canvas canvas) {
            canvas.paragraph(1, desk.words().say(key + ".about"), Ink.TEXT);
        }

        @Override
        public void open() {
            action.run();
        }
    }
}

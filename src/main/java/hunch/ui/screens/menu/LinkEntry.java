package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.ui.screens.Preview;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A menu row that opens another screen. Its name is the message {@code key}, and its description is the message
 * {@code key + ".about"}.
 */
record LinkEntry(
        Appearance appearance,
        String key,
        Supplier<Optional<Message>> note,
        Supplier<Component> picture,
        Runnable action)
        implements MenuEntry {
    @Override
    public Message name() {
        return Message.of(key);
    }

    @Override
    public Optional<Message> value() {
        return note.get();
    }

    @Override
    public String openLabel() {
        return "key.open";
    }

    @Override
    public Component preview(TerminalSize room) {
        return Preview.of(
                appearance.words().say(name()),
                picture.get(),
                List.of(appearance.line(Message.of(key + ".about"), Ink.TEXT)),
                room.getColumns());
    }

    @Override
    public void open() {
        action.run();
    }
}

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

/** A row of the menu that leads to another screen. Its words are under its key, and under that key with ".about". */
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

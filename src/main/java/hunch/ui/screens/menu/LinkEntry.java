package hunch.ui.screens.menu;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Message;
import java.util.Optional;
import java.util.function.Supplier;

/** A row of the menu that leads to another screen. Its words are its key, and that key with ".about". */
record LinkEntry(String key, Supplier<Optional<Message>> note, Overview overview, Runnable action)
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
        return overview.previewOfLink(name(), Message.of(key + ".about"), room);
    }

    @Override
    public void open() {
        action.run();
    }
}

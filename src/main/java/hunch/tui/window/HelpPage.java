package hunch.tui.window;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.List;

/** The rules of a page, and the keys that work on it. */
final class HelpPage extends Page {
    private static final int KEY_COLUMN_WIDTH = 38;
    private static final int LABEL_COLUMN = 16;

    private final Page subject;
    private final Message text;

    HelpPage(Desk desk, Page subject, Message text) {
        super(desk);
        this.subject = subject;
        this.text = text;
    }

    @Override
    protected Message title() {
        return Message.of("title", subject.title(), Message.of("help.title"));
    }

    @Override
    protected void draw(Canvas body) {
        List<Binding> bindings = desk.bindings(subject).labelled();
        int keyRows = (bindings.size() + 1) / 2;
        int textRows = HEIGHT - keyRows - 2;
        body.rows(0, textRows).panel(say("help.rules")).paragraph(0, say(text), Ink.TEXT);
        Canvas keys = body.from(0, textRows).panel(say("help.keys"));
        for (int i = 0; i < bindings.size(); i++) {
            Binding binding = bindings.get(i);
            Canvas cell = keys.area(i / keyRows * KEY_COLUMN_WIDTH, i % keyRows, KEY_COLUMN_WIDTH, 1);
            int next = cell.text(0, 0, binding.cap(), Ink.ACCENT);
            cell.text(next + 1, 0, binding.shortcut().also(desk.words()), Ink.DIM);
            cell.text(LABEL_COLUMN, 0, say(binding.label()), Ink.TEXT);
        }
    }

    @Override
    protected void bind(Bindings keys) {
        keys.on(Shortcut.BACK, "key.back", desk::back);
        keys.on(Shortcut.CONFIRM, "", desk::back);
        keys.on(Shortcut.HELP, "", desk::back);
    }
}

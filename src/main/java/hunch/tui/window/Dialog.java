package hunch.tui.window;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A box of text over the page beneath, with a question or a notice. */
public final class Dialog extends Page {
    private static final int BOX_WIDTH = 64;

    private final Message title;
    private final List<Message> lines;
    private final String confirmLabel;
    private final Optional<Runnable> action;

    private Dialog(Desk desk, Message title, List<Message> lines, String confirmLabel, Optional<Runnable> action) {
        super(desk);
        this.title = title;
        this.lines = lines;
        this.confirmLabel = confirmLabel;
        this.action = action;
    }

    public static Dialog notice(Desk desk, Message title, List<Message> lines) {
        return new Dialog(desk, title, lines, "key.close", Optional.empty());
    }

    /** Enter closes the dialog and does the action; Esc only closes it. */
    public static Dialog question(Desk desk, Message title, List<Message> lines, String confirmLabel, Runnable action) {
        return new Dialog(desk, title, lines, confirmLabel, Optional.of(action));
    }

    @Override
    protected Message title() {
        return title;
    }

    @Override
    protected boolean isDialog() {
        return true;
    }

    @Override
    protected void draw(Canvas body) {
        String text = lines.stream().map(this::say).collect(Collectors.joining("\n"));
        int textRows = Canvas.wrap(text, BOX_WIDTH - 4).size();
        int margin = textRows + 4 <= HEIGHT ? 1 : 0;
        int height = Math.min(HEIGHT, textRows + 2 + 2 * margin);
        Canvas box = body.area((WIDTH - BOX_WIDTH) / 2, (HEIGHT - height) / 2, BOX_WIDTH, height);
        box.panel(say(title), Ink.ACCENT, Ink.ACCENT).paragraph(margin, text, Ink.TEXT);
        String cancel = action.isPresent() ? "   Esc " + say("key.back") : "";
        box.caption("Enter " + say(confirmLabel) + cancel, Ink.ACCENT);
    }

    @Override
    protected void bind(Bindings keys) {
        keys.on(Shortcut.CONFIRM, confirmLabel, () -> {
            desk.back();
            action.ifPresent(Runnable::run);
        });
        keys.on(Shortcut.BACK, action.isPresent() ? "key.back" : "", desk::back);
    }
}

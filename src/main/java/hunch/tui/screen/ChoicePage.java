package hunch.tui.screen;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Desk;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Some sentences, and a short list to choose from. */
final class ChoicePage extends Page {
    record Option(Message name, Runnable action) {}

    private static final int PANEL_WIDTH = 66;

    private final Message title;
    private final List<Message> introduction;
    private final List<Option> options;
    private final Selection selection = new Selection();

    ChoicePage(Desk desk, Message title, List<Message> introduction, List<Option> options) {
        super(desk);
        this.title = title;
        this.introduction = introduction;
        this.options = options;
    }

    @Override
    protected Message title() {
        return title;
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(introduction.get(introduction.size() > 1 ? introduction.size() - 2 : 0));
    }

    @Override
    protected void draw(Canvas body) {
        String text = introduction.stream().map(this::say).collect(Collectors.joining("\n"));
        int height = Canvas.wrap(text, PANEL_WIDTH - 4).size() + options.size() + 5;
        Logo.draw(body.rows(1, Logo.ROWS), desk.look());
        Canvas panel = body.area((WIDTH - PANEL_WIDTH) / 2, Logo.ROWS + 2, PANEL_WIDTH, height)
                .panel(say(title));
        int next = panel.paragraph(1, text, Ink.TEXT);
        selection.draw(
                panel.from(0, next + 1),
                options.size(),
                (row, index, chosen) -> row.text(
                        2, 0, say("plain.option", index + 1, options.get(index).name()), Selection.mark(row, chosen)),
                this::openChosen);
    }

    private void openChosen() {
        options.get(selection.index()).action().run();
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.LIST, "key.choose", rows -> selection.move(rows, options.size()));
        keys.onDigits("1-" + options.size(), "", digit -> {
            if (digit >= 1 && digit <= options.size()) {
                selection.choose(digit - 1);
            }
        });
        keys.on(Shortcut.CONFIRM, "key.play", this::openChosen);
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}

package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.PastRounds;
import hunch.text.RoundWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Job;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.Optional;

/** Every finished round, the latest first. Only the rows in sight are read from the disk. */
final class HistoryPage extends Page {
    private static final int TITLE_COLUMN = 13;

    private final Lobby lobby;
    private final Job<PastRounds> job;
    private final Selection selection = new Selection();

    HistoryPage(Lobby lobby) {
        super(lobby.desk());
        this.lobby = lobby;
        this.job = work(() -> lobby.session().records().history());
    }

    @Override
    protected Message title() {
        return Message.of("menu.history");
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("menu.history.about"));
    }

    @Override
    protected void draw(Canvas body) {
        Canvas list = body.panel(say("menu.history"));
        Optional<PastRounds> history = job.value().filter(read -> read.size() > 0);
        if (history.isEmpty()) {
            list.centred(HEIGHT / 2 - 1, say(job.value().isEmpty() ? "reading" : "history.empty"), Ink.DIM);
            return;
        }
        selection.draw(
                list,
                history.get().size(),
                (row, index, chosen) -> {
                    Ink ink = Selection.mark(row, chosen);
                    history.get().get(index).ifPresent(round -> drawRound(row, round, ink));
                },
                this::reviewChosen);
        selection.showPlace(body, history.get().size(), list.height());
    }

    private void drawRound(Canvas row, Round round, Ink ink) {
        GameKit<?> kit = lobby.session().catalog().kit(round.game());
        String outcome = say(RoundWording.outcome(kit, round));
        String title = say(RoundWording.title(kit, round));
        boolean roomy = TITLE_COLUMN + title.length() + outcome.length() + 2 <= row.width();
        Ink outcomeInk = round.won() ? Ink.GOOD : Ink.WARN;
        row.text(2, 0, round.date().toString(), ink == Ink.TEXT ? Ink.DIM : ink);
        int next = row.text(TITLE_COLUMN, 0, roomy ? title : say(kit.name()), ink);
        row.from(next, 0).right(0, outcome + " ", ink == Ink.TEXT ? outcomeInk : ink);
    }

    private void reviewChosen() {
        job.value().flatMap(history -> history.get(selection.index())).ifPresent(lobby::review);
    }

    @Override
    protected void bind(Bindings keys) {
        int size = job.value().map(PastRounds::size).orElse(0);
        if (size > 0) {
            keys.onValue(Shortcut.LIST, "key.choose", rows -> selection.move(rows, size));
            keys.on(Shortcut.CONFIRM, "key.review", this::reviewChosen);
            keys.on(Shortcut.REVIEW, "", this::reviewChosen);
        }
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}

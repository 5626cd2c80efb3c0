package hunch.tui.screen;

import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.play.Bests;
import hunch.text.RoundWording;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The best scores of every variant that has one, unaided and hinted. */
final class ScoresPage extends Page {
    private static final int UNAIDED_COLUMN = 32;
    private static final int HINTED_COLUMN = 54;

    /** Each entry takes two rows: the scores, and under them their dates. */
    private static final int ENTRIES_IN_SIGHT = 9;

    private record Entry(GameKit<?> kit, String variant) {}

    private final Bests scores;
    private final List<Entry> entries = new ArrayList<>();
    private final Selection selection = new Selection();

    ScoresPage(Lobby lobby) {
        super(lobby.desk());
        this.scores = lobby.session().records().bests();
        for (GameKit<?> kit : lobby.session().catalog().kits()) {
            scores.variants(kit.id()).forEach(variant -> entries.add(new Entry(kit, variant)));
        }
    }

    @Override
    protected Message title() {
        return Message.of("menu.scores");
    }

    @Override
    protected Optional<Message> help() {
        return Optional.of(Message.of("menu.scores.about"));
    }

    @Override
    protected void draw(Canvas body) {
        Canvas inside = body.panel(say("menu.scores"));
        if (entries.isEmpty()) {
            inside.centred(HEIGHT / 2 - 1, say("scores.empty"), Ink.DIM);
            return;
        }
        int first = selection.index() * ENTRIES_IN_SIGHT;
        inside.text(UNAIDED_COLUMN, 0, say("scores.unaided"), Ink.TITLE);
        inside.text(HINTED_COLUMN, 0, say("scores.hinted"), Ink.TITLE);
        for (int index = first; index < Math.min(entries.size(), first + ENTRIES_IN_SIGHT); index++) {
            drawEntry(inside.rows(1 + (index - first) * 2, 2), entries.get(index));
        }
        selection.showPlace(body, sheets(), 1);
    }

    private int sheets() {
        return (entries.size() + ENTRIES_IN_SIGHT - 1) / ENTRIES_IN_SIGHT;
    }

    private void drawEntry(Canvas rows, Entry entry) {
        rows.text(0, 0, say(entry.kit().name()), Ink.STRONG);
        rows.area(0, 1, UNAIDED_COLUMN - 1, 1)
                .text(0, 0, say(entry.kit().narrator().variant(entry.variant())), Ink.TEXT);
        for (boolean hinted : List.of(false, true)) {
            Canvas cell = rows.area(hinted ? HINTED_COLUMN : UNAIDED_COLUMN, 0, HINTED_COLUMN - UNAIDED_COLUMN, 2);
            Optional<Best> best = scores.best(entry.kit().id(), entry.variant(), hinted);
            cell.text(
                    0,
                    0,
                    best.map(known -> say(RoundWording.best(entry.kit(), known)))
                            .orElse("–"),
                    hinted || best.isEmpty() ? Ink.TEXT : Ink.ACCENT);
            best.ifPresent(known -> cell.text(0, 1, known.date().toString(), Ink.DIM));
        }
    }

    @Override
    protected void bind(Bindings keys) {
        if (sheets() > 1) {
            keys.onValue(Shortcut.LIST, "key.more", step -> selection.move(step, sheets()));
        }
        keys.on(Shortcut.BACK, "key.menu", desk::back);
    }
}

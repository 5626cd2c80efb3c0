package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.dice.DiceGame;
import hunch.dice.DiceState;
import hunch.dice.Hold;
import hunch.dice.Table;
import hunch.dice.Throw;
import hunch.play.Play;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Dice, a single throw at a time, with the running total of the sitting. */
final class ThrowPage extends DicePage {
    private final Deque<Throw> latest = new ArrayDeque<>();
    private long total;
    private long throwsMade;

    ThrowPage(Lobby lobby, GameKit<DiceState> kit, Play<DiceState> play) {
        super(lobby, kit, play);
    }

    @Override
    void drawBoard(Canvas canvas) {
        // While the dice tumble, the sums must not give the throw away.
        int hidden = tumbling() ? 1 : 0;
        long shownTotal = total - (tumbling() ? state().points() : 0);
        drawTable(
                canvas.area(0, 0, BOARD_WIDTH, BOARD_ROWS),
                say(label()),
                Message.of("dice.total", shownTotal, throwsMade - hidden));
        Canvas list = canvas.from(BOARD_WIDTH, 0).panel(say("dice.panel.throws"));
        List<Throw> shown = latest.stream().skip(hidden).limit(list.height()).toList();
        for (int row = 0; row < shown.size(); row++) {
            list.text(0, row, shown.get(row).toString(), row == 0 ? Ink.TEXT : Ink.DIM);
            list.right(row, Integer.toString(shown.get(row).points()), row == 0 ? Ink.ACCENT : Ink.TEXT);
        }
    }

    private Message label() {
        return kit.narrator().variant(variant());
    }

    @Override
    void decorate(Canvas dieAndLabel, int place) {
        dieAndLabel.onClick(this::throwAgain);
    }

    @Override
    Canvas drawEntry(Canvas strip) {
        Canvas inside = strip.panel(say("help.rules"));
        inside.rows(0, 2).paragraph(0, say(kit.narrator().rules(variant())), Ink.TEXT);
        return inside.rows(2, 1);
    }

    @Override
    boolean showsTimer() {
        return false;
    }

    @Override
    void bindMoves(Bindings keys) {
        keys.on(Shortcut.SPACE, "key.throw", this::throwAgain);
        keys.onValue(Shortcut.HORIZONTAL, "key.dice", this::changeDice);
        keys.on(Shortcut.DELETE, "key.reset", () -> reset(table()));
    }

    @Override
    void bindAgain(Bindings keys) {
        bindMoves(keys);
        keys.on(Shortcut.NEW, "", () -> startRound(variant()));
    }

    private void throwAgain() {
        if (play().over()) {
            startRound(variant());
        }
        throwDice(DiceGame.THROW, Hold.NONE);
        total += state().points();
        throwsMade++;
        state().showing().ifPresent(latest::addFirst);
        if (latest.size() > BOARD_ROWS) {
            latest.removeLast();
        }
    }

    private void changeDice(int step) {
        int dice = table().dice() + step;
        if (Table.allows(dice)) {
            reset(new Table(dice, false));
        }
    }

    private void reset(Table table) {
        latest.clear();
        total = 0;
        throwsMade = 0;
        startRound(table.id());
    }

    @Override
    void clearEntry() {}
}

package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.Map;

/** Dice, a single throw at a time, with the running total of the sitting. */
final class ThrowPage extends DicePage {
    private final Map<String, RunningTotal> totals;

    /** Shown while the dice tumble, so that the sums do not give the throw away. */
    private RunningTotal beforeThrow = RunningTotal.ZERO;

    /** The totals, by variant, outlive this page. */
    ThrowPage(Lobby lobby, GameKit<DiceState> kit, ActiveRound<DiceState> play, Map<String, RunningTotal> totals) {
        super(lobby, kit, play);
        this.totals = totals;
    }

    private RunningTotal total() {
        return totals.getOrDefault(variant(), RunningTotal.ZERO);
    }

    @Override
    void drawBoard(Canvas canvas) {
        RunningTotal shown = tumbling() ? beforeThrow : total();
        drawTable(
                canvas.area(0, 0, BOARD_WIDTH, BOARD_ROWS),
                say(kit.narrator().variant(variant())),
                Message.of("dice.total", shown.points(), shown.throwsMade()));
        Canvas list = canvas.from(BOARD_WIDTH, 0).panel(say("dice.panel.throws"));
        for (int row = 0; row < shown.latest().size(); row++) {
            drawListed(list.rows(row, 1), shown.latest().get(row));
        }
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
        keys.on(Shortcut.DELETE, "key.reset", this::reset);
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
        throwDice(DiceRules.THROW, Hold.NONE);
        beforeThrow = total();
        totals.put(variant(), beforeThrow.plus(state().showing().orElseThrow()));
    }

    private void reset() {
        totals.remove(variant());
        startRound(variant());
    }

    @Override
    void clearEntry() {}
}

package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.window.Bindings;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.Optional;

/** Dice in hold mode: five turns of up to three throws. */
final class HoldPage extends DicePage {
    private Hold hold;
    private int cursor;

    HoldPage(Lobby lobby, GameKit<DiceState> kit, ActiveRound<DiceState> play) {
        super(lobby, kit, play);
        this.hold = play.state().held();
    }

    @Override
    void drawBoard(Canvas canvas) {
        DiceState state = state();
        // While the last throw of a turn tumbles, its points must not be given away.
        List<Throw> scored =
                state.scored().subList(0, state.scored().size() - (tumbling() && !state.choosing() ? 1 : 0));
        Message title = state.choosing()
                ? Message.of(
                        "dice.where",
                        scored.size() + 1,
                        table().turns(),
                        state.thrown().size())
                : Message.of("dice.turns-done", scored.size(), table().turns());
        int total = scored.stream().mapToInt(Throw::points).sum();
        drawTable(canvas.area(0, 0, BOARD_WIDTH, BOARD_ROWS), say(title), Message.of("dice.total.round", total));
        Canvas side = canvas.from(BOARD_WIDTH, 0);
        Canvas turns = side.rows(0, table().turns() + 2).panel(say("dice.panel.turns"));
        for (int turn = 0; turn < table().turns(); turn++) {
            turns.text(0, turn, turn + 1 + ".", turn == scored.size() ? Ink.ACCENT : Ink.DIM);
            if (turn < scored.size()) {
                drawListed(turns.from(3, turn), scored.get(turn));
            }
        }
        drawTimer(side.rows(table().turns() + 2, 3));
        Canvas hints = side.from(0, table().turns() + 5);
        drawHints(hints, Message.of("dice.offer"));
        advice().filter(best -> !best.equals(Hold.NONE))
                .ifPresent(best -> hints.caption("★ " + say("dice.starred"), Ink.GOOD));
    }

    @Override
    void decorate(Canvas dieAndLabel, int place) {
        if (!state().choosing()) {
            dieAndLabel.onClick(play().over() ? null : this::confirm);
            return;
        }
        String label = hold.has(place) ? say("dice.held") : Integer.toString((place + 1) % 10);
        boolean advised = advice().filter(best -> best.has(place)).isPresent();
        Ink unheld = advised ? Ink.GOOD : Ink.DIM;
        Line line = Line.of((advised ? "★" : " ") + label + " ", hold.has(place) ? Ink.BRAND : unheld);
        dieAndLabel.centred(
                DieFace.HEIGHT,
                place == cursor ? Line.of("▸", Ink.STRONG).plus(line).plus("◂", Ink.STRONG) : line);
        dieAndLabel.onClick(() -> toggle(place));
    }

    @Override
    Canvas drawEntry(Canvas strip) {
        Canvas inside = strip.panel(say("help.rules"));
        inside.rows(0, 2).paragraph(0, say(kit.narrator().rules(variant())), Ink.TEXT);
        String next = state().choosing() ? "dice.next.choose" : "dice.next.turn";
        inside.text(0, 2, say(holdsAll() ? "dice.next.score" : next, state().throwsLeft()), Ink.TITLE);
        return inside.rows(2, 1);
    }

    /** The hinted hold. The coach has worked it out by the time that the hint is in, so this does not wait. */
    private Optional<Hold> advice() {
        return state().advised() && hintsAreIn()
                ? Hold.ofMove(kit.coach().bestMove(state()), table().dice())
                : Optional.empty();
    }

    private boolean holdsAll() {
        return hold.equals(Hold.all(table().dice()));
    }

    @Override
    void bindMoves(Bindings keys) {
        keys.on(Shortcut.SPACE, holdsAll() ? "key.score" : "key.throw", this::confirm);
        int dice = table().dice();
        if (state().choosing()) {
            keys.onDigits(dice == 10 ? "0-9" : "1-" + dice, "key.hold", digit -> toggle((digit + 9) % 10));
            keys.onValue(Shortcut.HORIZONTAL, "key.die", step -> cursor = Math.floorMod(cursor + step, dice));
            keys.on(Shortcut.VERTICAL, "key.hold", () -> toggle(cursor));
        } else if (!play().underWay() && play().round().kind() != Round.Kind.DAILY) {
            keys.onValue(Shortcut.HORIZONTAL, "key.dice", this::changeDice);
        }
    }

    private void toggle(int place) {
        if (place < table().dice()) {
            hold = hold.toggle(place);
            cursor = place;
        } else {
            refuse(Message.of("dice.refuse.place", table().dice()));
        }
    }

    private void confirm() {
        throwDice(state().choosing() ? hold.move() : DiceRules.THROW, hold);
        hold = state().held();
    }

    @Override
    void clearEntry() {
        hold = Hold.NONE;
        cursor = 0;
    }
}

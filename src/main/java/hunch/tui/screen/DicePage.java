package hunch.tui.screen;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.SeededRandom;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.play.ActiveRound;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What both modes of Dice have in common: the dice on the table, and their tumble. */
abstract class DicePage extends RoundPage<DiceState> {
    private static final int DICE_PER_ROW = 5;

    private static final int TUMBLE_MILLIS = 360;
    private static final int TUMBLE_FRAME_MILLIS = 60;

    private OptionalLong tumbleEndsAt = OptionalLong.empty();
    private Hold lyingStill = Hold.NONE;

    DicePage(Lobby lobby, GameKit<DiceState> kit, ActiveRound<DiceState> play) {
        super(lobby, kit, play);
    }

    /** Draws what stands under a die, in one row, and sets what a click on the two does. */
    abstract void decorate(Canvas dieAndLabel, int place);

    final DiceVariant table() {
        return state().table();
    }

    /** Makes the move, and lets the dice that it throws tumble. */
    final void throwDice(String move, Hold held) {
        if (move(move) && desk.look().animated() && !held.equals(Hold.all(table().dice()))) {
            tumbleEndsAt = OptionalLong.of(desk.nowMillis() + TUMBLE_MILLIS);
            lyingStill = held;
        }
    }

    final void changeDice(int step) {
        int dice = table().dice() + step;
        if (DiceVariant.allows(dice)) {
            startRound(new DiceVariant(dice, table().holding()).id());
        }
    }

    /** A past throw in a row of the side panel, with its points. */
    static void drawListed(Canvas row, Throw dice) {
        row.text(0, 0, dice.compact(), Ink.DIM);
        row.right(0, Integer.toString(dice.points()), Ink.STRONG);
    }

    final boolean tumbling() {
        return tumbleEndsAt.isPresent() && desk.nowMillis() < tumbleEndsAt.getAsLong();
    }

    @Override
    protected final void beforeInput() {
        super.beforeInput();
        tumbleEndsAt = OptionalLong.empty();
    }

    /** Asks for frames until one was drawn after the tumble. */
    @Override
    protected OptionalLong millisToNextFrame() {
        return tumbleEndsAt.isPresent() ? OptionalLong.of(TUMBLE_FRAME_MILLIS) : super.millisToNextFrame();
    }

    @Override
    final boolean showsEnding() {
        return super.showsEnding() && !tumbling();
    }

    /** Draws the dice in their panel, with this throw's points and then the given total below them. */
    final void drawTable(Canvas area, String title, Message total) {
        if (!tumbling()) {
            tumbleEndsAt = OptionalLong.empty();
        }
        Canvas inside = area.panel(title);
        int dice = table().dice();
        int perRow = dice <= DICE_PER_ROW ? dice : (dice + 1) / 2;
        int top = dice <= DICE_PER_ROW ? 2 : 0;
        for (int place = 0; place < dice; place++) {
            int inThisRow = place < perRow ? perRow : dice - perRow;
            int left =
                    (inside.width() - inThisRow * (DieFace.WIDTH + 1) + 1) / 2 + place % perRow * (DieFace.WIDTH + 1);
            drawDie(
                    inside.area(left, top + place / perRow * (DieFace.HEIGHT + 1), DieFace.WIDTH, DieFace.HEIGHT + 1),
                    place);
        }
        Canvas below = inside.from(0, dice <= DICE_PER_ROW ? 10 : 12);
        below.centred(0, points());
        below.centred(1, say(total), Ink.TEXT);
    }

    private void drawDie(Canvas area, int place) {
        Optional<Throw> showing = state().showing();
        if (tumbling() && !lyingStill.has(place)) {
            long frame = desk.nowMillis() / TUMBLE_FRAME_MILLIS;
            DieFace.draw(area, 1 + new SeededRandom(frame * DiceVariant.MAX_DICE + place).below(Throw.SIDES), false);
        } else {
            int face = showing.map(dice -> dice.faces().get(place)).orElse(DieFace.UNKNOWN);
            DieFace.draw(
                    area,
                    face,
                    !tumbling() && showing.isPresent() && showing.get().scores(place));
        }
        decorate(area, place);
    }

    /** "This throw: 14 (2+2, 5+5)". */
    private Line points() {
        Optional<Throw> showing = state().showing().filter(unused -> !tumbling());
        Line line = Line.of(say("dice.this-throw") + " ", Ink.TEXT)
                .plus(Integer.toString(showing.map(Throw::points).orElse(0)), Ink.ACCENT);
        String groups = showing.stream()
                .flatMap(dice -> IntStream.rangeClosed(1, Throw.SIDES)
                        .filter(face -> dice.count(face) >= 2)
                        .mapToObj(face ->
                                String.join("+", Collections.nCopies(dice.count(face), Integer.toString(face)))))
                .collect(Collectors.joining(", "));
        return groups.isEmpty() ? line : line.plus("  (" + groups + ")", Ink.DIM);
    }
}

package hunch.games.dice.view;

import hunch.base.SeededRandom;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/**
 * A widget that draws dice on felt, as large as they fit. A scoring die is bright and has its points under it, and a
 * held die lies higher up. The widget is built anew for each frame.
 */
final class DiceTable extends Widget {
    private static final int TUMBLE_FACES = 7;
    private static final int MOST_IN_ONE_ROW = 5;

    /**
     * The layout of the dice: their size, the rows by which a held die is raised, the dice per lane, and the number of
     * lanes.
     */
    private record Spread(DieSize size, int lift, int perRow, int lanes) {}

    private final Appearance appearance;
    private final int dice;
    private final Optional<Throw> showing;
    private Optional<Hold> held = Optional.empty();
    private Hold starred = Hold.NONE;
    private OptionalInt cursor = OptionalInt.empty();
    private boolean keyed;
    private double tumble = 1;
    private Hold lyingStill = Hold.NONE;
    private List<Line> footer = List.of();
    private IntConsumer onDie = place -> {};

    /** Creates a table of the dice in {@code state}, raising the dice that were held for the latest throw. */
    DiceTable(Appearance appearance, DiceState state) {
        this.appearance = appearance;
        this.dice = state.variant().dice();
        this.showing = state.showing();
        this.held = Optional.of(state.held()).filter(hold -> state.variant().holding());
    }

    DiceTable held(Hold hold) {
        held = Optional.of(hold);
        return this;
    }

    /** Marks the dice of {@code hold} with a star. */
    DiceTable starred(Hold hold) {
        starred = hold;
        keyed = true;
        return this;
    }

    /**
     * Reserves a row under the dice for their keys. If {@code place} is present, shows the keys with the cursor on that
     * die.
     */
    DiceTable keys(OptionalInt place) {
        cursor = place;
        keyed = true;
        return this;
    }

    /** Sets the action for a click on a die, which receives the die's place. */
    DiceTable onDie(IntConsumer action) {
        onDie = action;
        return this;
    }

    /** Shows the dice outside {@code still} as rolling, and hides the points, while {@code progress} is below 1. */
    DiceTable tumbling(double progress, Hold still) {
        tumble = progress;
        lyingStill = still;
        return this;
    }

    /** Sets the lines shown under the dice. Their inks must be readable on felt. */
    DiceTable footer(List<Line> lines) {
        footer = lines;
        return this;
    }

    @Override
    public void paint(Pen room) {
        Pen felt = room.fill(Ink.FELT);
        int footerRows = footer.isEmpty() ? 0 : footer.size() + 1;
        Spread spread = fit(felt.width(), felt.height() - footerRows);
        int laneRows = laneRows(spread.size(), spread.lift());
        int pitch = Math.min(felt.width() / spread.perRow(), spread.size().pitch() * 4 / 3 + 1);
        Pen used = felt.middle(felt.width(), spread.lanes() * laneRows + footerRows);
        for (int place = 0; place < dice; place++) {
            int lane = place / spread.perRow();
            int inLane = Math.min(spread.perRow(), dice - lane * spread.perRow());
            int left = (felt.width() - inLane * pitch) / 2 + place % spread.perRow() * pitch;
            paintPlace(used.area(left, lane * laneRows, pitch, laneRows), spread, place);
        }
        for (int row = 0; row < footer.size(); row++) {
            used.centred(used.height() - footer.size() + row, footer.get(row));
        }
    }

    private Spread fit(int width, int height) {
        for (DieSize size : DieSize.values()) {
            for (int lanes = 1; lanes <= (dice > MOST_IN_ONE_ROW ? 2 : 1); lanes++) {
                int perRow = (dice + lanes - 1) / lanes;
                int lift = held.isPresent() ? Math.max(2, size.height / 3) : 0;
                if (size.suits(appearance.palette())
                        && perRow * size.pitch() <= width
                        && lanes * laneRows(size, lift) <= height) {
                    return new Spread(size, lift, perRow, lanes);
                }
            }
        }
        return new Spread(DieSize.FLAT, held.isPresent() ? 1 : 0, dice, 1);
    }

    private int laneRows(DieSize size, int lift) {
        return lift + size.height + 1 + (keyed ? 1 : 0);
    }

    private void paintPlace(Pen lane, Spread spread, int place) {
        DieSize size = spread.size();
        boolean isHeld = (tumble < 1 ? Optional.of(lyingStill) : held)
                .filter(hold -> hold.has(place))
                .isPresent();
        Optional<Throw> settled = showing.filter(unused -> tumble >= 1);
        boolean dull = settled.filter(thrown -> !thrown.scores(place)).isPresent();
        Pen die = lane.rows(isHeld ? 0 : spread.lift(), size.height).middle(size.width, size.height);
        size.paint(die, face(place), dull ? Ink.TILE_DULL : Ink.TILE);
        if (isHeld) {
            String word = appearance.words().say("dice.held");
            lane.centred(size.height, word.length() < lane.width() ? word : "▲", Ink.CHALK);
        }
        int below = spread.lift() + size.height;
        if (settled.isPresent()) {
            lane.centred(below, dull ? "–" : "+" + face(place), dull ? Ink.FELT : Ink.GOLD);
        }
        if (keyed) {
            lane.centred(below + 1, key(place));
        }
        if (place == cursor.orElse(0)) {
            lane.cursor(lane.width() / 2 - 1, cursor.isPresent() ? below + 1 : below);
        }
        lane.onClick(() -> onDie.accept(place));
    }

    private Line key(int place) {
        String digit = Integer.toString((place + 1) % DiceVariant.MAX_DICE);
        Line star = Line.of(starred.has(place) ? "★" : " ", Ink.GOLD);
        if (cursor.isEmpty()) {
            return star;
        }
        Line key = cursor.getAsInt() == place
                ? Line.of("▸" + digit + "◂", Ink.BUTTON)
                : Line.of("[" + digit + "]", Ink.FELT);
        return star.plus(key).plus(star);
    }

    private int face(int place) {
        if (tumble < 1 && !lyingStill.has(place)) {
            long moment = (long) (tumble * TUMBLE_FACES);
            return 1 + new SeededRandom(moment * DiceVariant.MAX_DICE + place).below(Throw.SIDES);
        }
        return showing.map(thrown -> thrown.faces().get(place)).orElse(DieSize.UNKNOWN);
    }
}

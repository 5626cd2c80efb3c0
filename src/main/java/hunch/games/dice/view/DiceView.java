package hunch.games.dice.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.HeldFaces;
import hunch.games.dice.Hold;
import hunch.games.dice.KeysToPress;
import hunch.games.dice.Throw;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The full-screen view of Dice. It keeps the running totals of single throws. */
final class DiceView extends GameView<DiceState> {
    private final Map<DiceVariant, RunningTotal> totals = new HashMap<>();

    DiceView(Game<DiceState> game) {
        super(game, new DiceInput());
    }

    @Override
    public Component picture(Appearance appearance, DiceState state) {
        return new DiceTable(appearance, state);
    }

    @Override
    public HoldEditor editor(HunchWindow window, Supplier<DiceState> position) {
        return new HoldEditor(window, position, reading(window, position));
    }

    @Override
    public PlayArea<DiceState> area(HunchWindow window, ShownRound<DiceState> shown) {
        HoldEditor editor = editor(window, shown::state);
        return shown.state().variant().holding()
                ? new HoldArea(shown, game(), editor)
                : new SingleThrowArea(shown, editor, totals);
    }

    @Override
    public ReviewView<DiceState> review() {
        return new DiceReview();
    }

    /** Opens the table at once with the number of dice last used, since the arrow keys change that number there. */
    @Override
    public void chooseVariant(Routes routes, List<Variant<?>> among) {
        int dice =
                routes.session().rounds().lastVariant(game()).blank().variant().dice();
        routes.choose(new DiceVariant(dice, among.stream().anyMatch(Variant::hasChoices)));
    }

    @Override
    public Optional<Line> illustrate(Object detail, Appearance appearance) {
        if (detail instanceof KeysToPress press) {
            return Optional.of(keys(press.hold(), appearance));
        }
        Object drawn = detail instanceof HeldFaces held ? held.dice() : detail;
        return drawn instanceof Throw dice ? Optional.of(Faces.of(dice, appearance.palette())) : Optional.empty();
    }

    /**
     * Formats the keys that select {@code hold}, such as " (keys 2, 4)", so that the player does not type the faces.
     */
    private static Line keys(Hold hold, Appearance appearance) {
        List<Integer> keys = IntStream.range(0, DiceVariant.MAX_DICE)
                .filter(hold::has)
                .mapToObj(place -> (place + 1) % DiceVariant.MAX_DICE)
                .toList();
        return keys.isEmpty()
                ? Line.EMPTY
                : Line.of(" (" + appearance.words().say("dice.hint.keys", keys.size(), keys) + ")", Ink.ACCENT);
    }
}

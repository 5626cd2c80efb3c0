package hunch.games.dice.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Exercise;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.HeldFaces;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.RoundScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Dice on the shared screens. It keeps the sitting's running totals. */
final class DiceView implements GameView<DiceState> {
    private static final Throw EXAMPLE = new Throw(List.of(5, 2, 5, 1, 2, 6, 3, 6, 4, 6));

    private final GameKit<DiceState> kit;
    private final Map<DiceVariant, RunningTotal> totals = new HashMap<>();

    DiceView(GameKit<DiceState> kit) {
        this.kit = kit;
    }

    @Override
    public GameKit<DiceState> kit() {
        return kit;
    }

    @Override
    public TypedInput<DiceState> input() {
        return new DiceInput();
    }

    @Override
    public PlayArea area(RoundScreen<DiceState> screen) {
        return screen.state().variant().holding()
                ? new HoldArea(screen, kit)
                : new SingleThrowArea(screen, kit, totals);
    }

    @Override
    public Component picture(Appearance appearance, DiceState state) {
        return new DiceTable(appearance, state);
    }

    @Override
    public DiceState example(String id) {
        DiceVariant variant = DiceVariant.of(id);
        Throw dice = new Throw(EXAMPLE.faces().subList(0, variant.dice()));
        Hold fives = Hold.ofFaces(dice, List.of(5, 5)).orElseThrow();
        return new DiceState(variant, List.of(), List.of(), List.of(dice), fives, List.of(), false);
    }

    @Override
    public List<MenuRow> menuRows(String lastVariant) {
        return List.of(row(kit.name(), false, lastVariant), row(Message.of("dice.name.hold"), true, lastVariant));
    }

    private MenuRow row(Message name, boolean holding, String lastVariant) {
        List<String> variants = kit.rules().variants().stream()
                .filter(variant -> DiceVariant.of(variant).holding() == holding)
                .toList();
        return new MenuRow(
                name, variants, new DiceVariant(DiceVariant.of(lastVariant).dice(), holding).id());
    }

    @Override
    public Message label(String variant) {
        return Message.of("dice.variant", DiceVariant.of(variant).dice());
    }

    /** The table opens at once with the dice that were used last, since the arrows change their number there. */
    @Override
    public void chooseVariant(Routes routes, List<String> among) {
        boolean holding = !among.isEmpty() && DiceVariant.of(among.get(0)).holding();
        int dice = DiceVariant.of(routes.session().lastVariant(kit.rules())).dice();
        routes.choose(kit.id(), new DiceVariant(dice, holding).id());
    }

    @Override
    public Message hintOffer(DiceState state) {
        return Message.of("dice.offer");
    }

    @Override
    public Optional<Line> illustrate(Object detail, Palette palette) {
        Object drawn = detail instanceof HeldFaces held ? held.dice() : detail;
        return drawn instanceof Throw dice ? Optional.of(Faces.of(dice, palette)) : Optional.empty();
    }

    @Override
    public Optional<ReviewView<DiceState>> review() {
        return Optional.of(new DiceReview());
    }

    @Override
    public ExerciseBoard exerciseBoard(HunchWindow window, Exercise<DiceState> exercise) {
        return new HoldExerciseBoard(window, exercise.position());
    }
}

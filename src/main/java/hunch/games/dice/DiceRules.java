package hunch.games.dice;

import hunch.core.Goal;
import hunch.core.Lists;
import hunch.core.Multiplayer;
import hunch.core.Outcome;
import hunch.core.Result;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of Dice. A turn starts with the move {@link #THROW}; in hold mode each further move is a {@link Hold}. */
public final class DiceRules implements Rules<DiceState> {
    public static final String ID = "dice";
    public static final String THROW = "throw";

    private final List<String> variants = listVariants();

    private static List<String> listVariants() {
        List<String> ids = new ArrayList<>();
        for (boolean holding : List.of(false, true)) {
            for (int dice = DiceVariant.MIN_DICE; dice <= DiceVariant.MAX_DICE; dice++) {
                ids.add(new DiceVariant(dice, holding).id());
            }
        }
        return List.copyOf(ids);
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int codeNumber() {
        return 2;
    }

    @Override
    public Goal goal() {
        return Goal.MOST;
    }

    @Override
    public List<String> variants() {
        return variants;
    }

    @Override
    public String defaultVariant() {
        return "5";
    }

    @Override
    public String dailyVariant(LocalDate date) {
        return "5-hold";
    }

    @Override
    public boolean hasChoices(String variant) {
        return DiceVariant.of(variant).holding();
    }

    @Override
    public DiceState start(String id, SeededRandom random) {
        DiceVariant variant = DiceVariant.of(id);
        return new DiceState(variant, drawLuck(variant, random), List.of(), List.of(), Hold.NONE, List.of(), false);
    }

    private static List<Throw> drawLuck(DiceVariant variant, SeededRandom random) {
        return Stream.generate(() -> Throw.draw(variant.dice(), random))
                .limit((long) variant.turns() * variant.throwsPerTurn())
                .toList();
    }

    @Override
    public Result<DiceState> play(DiceState state, String move) {
        if (!state.choosing()) {
            return move.equals(THROW)
                    ? Result.accept(throwDice(state, Hold.NONE))
                    : Result.reject("dice.refuse.throw-first");
        }
        return Hold.ofMove(move, state.variant().dice())
                .map(hold -> Result.accept(throwDice(state, hold)))
                .orElseGet(() -> Result.reject("dice.refuse.hold"));
    }

    private static DiceState throwDice(DiceState state, Hold hold) {
        DiceVariant variant = state.variant();
        Throw fresh = state.luck()
                .get(state.scored().size() * variant.throwsPerTurn()
                        + state.thrown().size());
        Throw showing = hold.rethrow(state.showing().orElse(fresh), fresh);
        List<Integer> fallen = new ArrayList<>(state.fallen());
        IntStream.range(0, variant.dice())
                .filter(place -> !hold.has(place))
                .forEach(place -> fallen.add(fresh.faces().get(place)));
        if (state.throwsLeft() == 1 || hold.equals(Hold.all(variant.dice()))) {
            List<Throw> scored = Lists.plus(state.scored(), showing);
            return new DiceState(variant, state.luck(), scored, List.of(), Hold.NONE, fallen, false);
        }
        return new DiceState(
                variant, state.luck(), state.scored(), Lists.plus(state.thrown(), showing), hold, fallen, false);
    }

    @Override
    public Result<DiceState> askHint(DiceState state) {
        if (!state.choosing()) {
            return Result.reject(state.variant().holding() ? "dice.refuse.throw-first" : "dice.refuse.hint");
        }
        return state.advised() ? Result.reject("hint.no-more") : Result.accept(with(state, state.luck(), true));
    }

    @Override
    public DiceState redraw(DiceState state, SeededRandom random) {
        return with(state, drawLuck(state.variant(), random), state.advised());
    }

    private static DiceState with(DiceState state, List<Throw> luck, boolean advised) {
        return new DiceState(
                state.variant(), luck, state.scored(), state.thrown(), state.held(), state.fallen(), advised);
    }

    @Override
    public int score(DiceState state) {
        return state.points();
    }

    /** There is no losing at dice: a round played to its end is won. */
    @Override
    public Optional<Outcome> outcome(DiceState state) {
        return state.turnsLeft() == 0 ? Optional.of(new Outcome(true, score(state))) : Optional.empty();
    }

    @Override
    public Optional<Multiplayer<DiceState>> multiplayer() {
        return Optional.of(new DiceMultiplayer());
    }
}

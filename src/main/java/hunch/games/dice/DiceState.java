package hunch.games.dice;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Outcome;
import hunch.core.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A Dice round at one moment.
 *
 * @param drawnThrows every throw that the round could need, by turn and then by throw, drawn in advance
 * @param scored the final dice of each finished turn
 * @param thrown the dice showing after each throw of the current turn
 * @param held the dice that were held for the latest throw of the current turn
 * @param fallen every face thrown in the round; a held die is not counted again
 * @param hinted whether the player has asked for the best hold since the latest throw
 */
public record DiceState(
        DiceVariant variant,
        List<Throw> drawnThrows,
        List<Throw> scored,
        List<Throw> thrown,
        Hold held,
        List<Integer> fallen,
        boolean hinted)
        implements State<DiceState> {
    /** The move that starts a turn. In hold mode, each further move is a {@link Hold}. */
    public static final String THROW = "throw";

    public DiceState {
        drawnThrows = List.copyOf(drawnThrows);
        scored = List.copyOf(scored);
        thrown = List.copyOf(thrown);
        fallen = List.copyOf(fallen);
    }

    /** Returns true if the player must now choose a hold, and false between turns. */
    public boolean choosing() {
        return !thrown.isEmpty();
    }

    /** Returns the dice on the table, or empty before the first throw. */
    public Optional<Throw> showing() {
        List<Throw> latest = choosing() ? thrown : scored;
        return latest.isEmpty() ? Optional.empty() : Optional.of(Lists.last(latest));
    }

    public int throwsLeft() {
        return variant.throwsPerTurn() - thrown.size();
    }

    /** Returns the number of turns not yet scored, including the current one. */
    public int turnsLeft() {
        return variant.turns() - scored.size();
    }

    @Override
    public int score() {
        return scored.stream().mapToInt(Throw::points).sum();
    }

    /** Parses {@code move}, which must be a legal hold. */
    public Hold hold(String move) {
        return Hold.ofMove(move, variant.dice()).orElseThrow();
    }

    @Override
    public Result<DiceState> play(String move) {
        if (!choosing()) {
            return move.equals(THROW) ? Result.accept(throwDice(Hold.NONE)) : Result.reject("dice.refuse.throw-first");
        }
        return Hold.ofMove(move, variant.dice())
                .map(hold -> Result.accept(throwDice(hold)))
                .orElseGet(() -> Result.reject("dice.refuse.hold"));
    }

    private DiceState throwDice(Hold hold) {
        Throw fresh = drawnThrows.get(scored.size() * variant.throwsPerTurn() + thrown.size());
        Throw table = hold.rethrow(showing().orElse(fresh), fresh);
        List<Integer> allFallen = new ArrayList<>(fallen);
        IntStream.range(0, variant.dice())
                .filter(place -> !hold.has(place))
                .forEach(place -> allFallen.add(fresh.faces().get(place)));
        if (throwsLeft() == 1 || hold.equals(Hold.all(variant.dice()))) {
            return new DiceState(
                    variant, drawnThrows, Lists.plus(scored, table), List.of(), Hold.NONE, allFallen, false);
        }
        return new DiceState(variant, drawnThrows, scored, Lists.plus(thrown, table), hold, allFallen, false);
    }

    @Override
    public Result<DiceState> askHint() {
        if (!choosing()) {
            return Result.reject(variant.holding() ? "dice.refuse.throw-first" : "dice.refuse.hint");
        }
        return hinted
                ? Result.reject("hint.no-more")
                : Result.accept(new DiceState(variant, drawnThrows, scored, thrown, held, fallen, true));
    }

    @Override
    public DiceState redraw(SeededRandom random) {
        return new DiceState(variant, variant.drawThrows(random), scored, thrown, held, fallen, hinted);
    }

    /** Returns a win once every turn is played, since Dice cannot be lost, and empty until then. */
    @Override
    public Optional<Outcome> outcome() {
        return turnsLeft() == 0 ? Optional.of(new Outcome(true, score())) : Optional.empty();
    }

    @Override
    public Message progress() {
        return choosing()
                ? Message.of("round.at-throw", scored.size() + 1, thrown.size())
                : Message.of("round.at-turn", scored.size() + 1);
    }

    @Override
    public Message describe(String move) {
        if (!choosing()) {
            return Message.of("dice.move.throw");
        }
        Hold hold = hold(move);
        if (hold.equals(Hold.all(variant.dice()))) {
            return Message.of("dice.move.all");
        }
        return hold.equals(Hold.NONE)
                ? Message.of("dice.move.none")
                : Message.of("dice.move.hold", new HeldFaces(hold.from(showing().orElseThrow())));
    }

    @Override
    public Message lastAnswer() {
        Throw table = showing().orElseThrow();
        return Message.verbatim(choosing() ? table.compact() : table.compact() + " = " + table.points());
    }

    @Override
    public Message result() {
        return Message.of("dice.result", score());
    }

    @Override
    public List<Integer> faceCounts() {
        return IntStream.rangeClosed(1, Throw.SIDES)
                .mapToObj(new Throw(fallen)::count)
                .toList();
    }
}

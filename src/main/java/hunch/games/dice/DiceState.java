package hunch.games.dice;

import hunch.core.Lists;
import java.util.List;
import java.util.Optional;

/**
 * A Dice round at one moment.
 *
 * @param luck every throw that the round could need, by turn and then by throw, drawn in advance
 * @param scored the final dice of each finished turn
 * @param thrown the table after each throw of the turn that is going on
 * @param held the dice that were held for the latest of those throws
 * @param fallen every face that has fallen, held dice counted once
 * @param advised whether the best hold was asked for since the latest throw
 */
public record DiceState(
        DiceVariant variant,
        List<Throw> luck,
        List<Throw> scored,
        List<Throw> thrown,
        Hold held,
        List<Integer> fallen,
        boolean advised) {

    public DiceState {
        luck = List.copyOf(luck);
        scored = List.copyOf(scored);
        thrown = List.copyOf(thrown);
        fallen = List.copyOf(fallen);
    }

    /** Whether the player now chooses what to hold, rather than starting a turn. */
    public boolean choosing() {
        return !thrown.isEmpty();
    }

    /** The dice on the table; none before the first throw. */
    public Optional<Throw> showing() {
        List<Throw> latest = choosing() ? thrown : scored;
        return latest.isEmpty() ? Optional.empty() : Optional.of(Lists.last(latest));
    }

    public int throwsLeft() {
        return variant.throwsPerTurn() - thrown.size();
    }

    /** The turns not yet scored, the present one included. */
    public int turnsLeft() {
        return variant.turns() - scored.size();
    }

    public int points() {
        return scored.stream().mapToInt(Throw::points).sum();
    }
}

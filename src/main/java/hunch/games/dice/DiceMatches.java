package hunch.games.dice;

import hunch.core.Matches;
import java.util.List;

/** The rules for a Dice match: it is always in hold mode, and the players alternate after each turn. */
final class DiceMatches implements Matches<DiceState> {
    @Override
    public int score(DiceState finished) {
        return finished.score();
    }

    @Override
    public DiceVariant matchVariant(DiceState blank) {
        return new DiceVariant(blank.variant().dice(), true);
    }

    @Override
    public int turns(DiceState state) {
        return state.variant().turns();
    }

    @Override
    public List<Integer> turnScores(DiceState state) {
        return state.scored().stream().map(Throw::points).toList();
    }
}

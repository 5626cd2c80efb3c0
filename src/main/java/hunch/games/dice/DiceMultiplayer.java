package hunch.games.dice;

import hunch.core.Multiplayer;
import java.util.List;

/** Dice between people: always in hold mode, turn and turn about. */
final class DiceMultiplayer implements Multiplayer<DiceState> {
    @Override
    public String matchVariant(String variant) {
        return new DiceVariant(DiceVariant.of(variant).dice(), true).id();
    }

    @Override
    public int matchScore(DiceState finished) {
        return finished.points();
    }

    @Override
    public int turns(String variant) {
        return DiceVariant.of(variant).turns();
    }

    @Override
    public List<Integer> turnScores(DiceState state) {
        return state.scored().stream().map(Throw::points).toList();
    }
}

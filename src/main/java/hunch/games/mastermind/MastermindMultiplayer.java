package hunch.games.mastermind;

import hunch.core.Multiplayer;
import java.util.Optional;

/** Mastermind between people. */
final class MastermindMultiplayer implements Multiplayer<MastermindState> {
    @Override
    public int matchScore(MastermindState finished) {
        return finished.solved() ? finished.clues().size() : finished.board().guesses() + 1;
    }

    @Override
    public Optional<SecretDraw> secretDraw() {
        return Optional.of((variant, secret) -> Board.of(variant).drawing(new Code(secret)));
    }
}

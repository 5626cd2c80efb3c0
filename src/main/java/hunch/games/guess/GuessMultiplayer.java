package hunch.games.guess;

import hunch.core.Multiplayer;
import java.util.Optional;

/** Number Guessing between people. */
final class GuessMultiplayer implements Multiplayer<GuessState> {
    @Override
    public int matchScore(GuessState finished) {
        return finished.solved()
                ? finished.attempts().size()
                : finished.difficulty().chances() + 1;
    }

    @Override
    public Optional<SecretDraw> secretDraw() {
        return Optional.of((variant, secret) -> random -> GuessRules.drawSecret(random) == Integer.parseInt(secret));
    }
}

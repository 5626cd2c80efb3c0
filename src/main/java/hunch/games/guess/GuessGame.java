package hunch.games.guess;

import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Variants;
import java.util.List;
import java.util.Optional;

/** Builds the {@link Game} for Number Guessing from its variants, coach, lessons and match rules. */
public final class GuessGame {
    private GuessGame() {}

    public static Game<GuessState> create() {
        List<Difficulty> all = List.of(Difficulty.values());
        GuessCoach coach = new GuessCoach();
        return new Game<>(
                "guess",
                0,
                Goal.FEWEST,
                new Variants<>(all, all, Difficulty.EASY, date -> Difficulty.EASY),
                coach,
                List.of(HalvingLesson.LESSON, LuckLesson.LESSON),
                Optional.of(coach),
                Optional.of(new NumberSecrets()),
                Optional.of(GuessGame::matchScore),
                Optional.empty());
    }

    private static int matchScore(GuessState finished) {
        return finished.solved() ? finished.score() : finished.difficulty().chances() + 1;
    }
}

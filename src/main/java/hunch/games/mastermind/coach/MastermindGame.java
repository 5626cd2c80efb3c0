package hunch.games.mastermind.coach;

import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Variants;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.lessons.MastermindLessons;
import java.util.Optional;

/** Builds the {@link Game} for Mastermind from its boards, coach, hints, lessons and match rules. */
public final class MastermindGame {
    private MastermindGame() {}

    public static Game<MastermindState> create() {
        MastermindCoach coach = new MastermindCoach();
        return new Game<>(
                "mastermind",
                1,
                Goal.FEWEST,
                new Variants<>(Board.all(), Board.NAMED, Board.CLASSIC, date -> Board.CLASSIC),
                new MastermindHints(coach),
                MastermindLessons.all(),
                Optional.of(coach),
                Optional.of(new CodeSecrets(coach)),
                Optional.of(MastermindGame::matchScore),
                Optional.empty());
    }

    private static int matchScore(MastermindState finished) {
        return finished.solved() ? finished.score() : finished.board().guesses() + 1;
    }
}

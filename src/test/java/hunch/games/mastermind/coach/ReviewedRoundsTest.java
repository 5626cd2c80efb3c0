package hunch.games.mastermind.coach;

import static hunch.games.mastermind.solver.Puzzles.board;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.Puzzles;
import hunch.review.Grade;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.review.Reviewer;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewedRoundsTest {
    private final Game<MastermindState> game = MastermindGame.create();

    /** Hints come from a coach of their own, as they do when a round is reviewed on another day. */
    private final MastermindCoach hinter = new MastermindCoach();

    private final SeededRandom random = new SeededRandom(5);

    @ParameterizedTest
    @CsvSource({
        "4x6,12",
        "4x6,5",
        "4x6,4",
        "4x6,3",
        "4x6,1",
        "4x6-unique,4",
        "3x8,4",
        "5x8,12",
        "5x8,5",
        "5x8,2",
        "6x7-unique,6"
    })
    void hintedMovesAreGradedBestAndTheSumAddsUp(String name, int guesses) {
        Board board = board(name, guesses);
        for (int round = 0; round < 3; round++) {
            Replay<MastermindState> replay = Replay.start(board, random.nextRoundSeed());
            Set<Integer> hinted = new HashSet<>();
            while (replay.outcome().isEmpty()) {
                boolean takesHint = round == 0 || random.below(2) == 0;
                if (takesHint) {
                    hinted.add(replay.moves().size());
                }
                String move = takesHint
                        ? hinter.study(replay.state()).best()
                        : Puzzles.anyCode(board, random).digits();
                replay = replay.play(move).orElseThrow();
            }
            check(new Reviewer<>(game, replay).review(share -> {}), hinted);
        }
    }

    private static void check(Review review, Set<Integer> hinted) {
        for (PlayedMove verdict : review.moves()) {
            if (hinted.contains(verdict.index())) {
                assertThat(verdict.grade()).isEqualTo(Grade.BEST);
            }
            verdict.graded()
                    .chances()
                    .ifPresent(chances -> assertThat(chances.played().amount())
                            .isBetween(0.0, chances.best().amount()));
        }
        assertThat(review.par().amount() + review.cost() - review.luck()).isCloseTo(review.result(), within(1e-9));
    }
}

package hunch.bench;

import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.review.Review;
import hunch.review.Reviewer;
import java.util.List;

/** Reviews a classic round in which the opening 1111 earned as many black key pegs as the argument says. */
public final class ColdReview {
    private static final Code OPENING = new Code("1111");

    private ColdReview() {}

    public static void main(String[] arguments) {
        int blacks = Integer.parseInt(arguments[0]);
        long seed = 0;
        while (secret(seed).answer(OPENING).black() != blacks) {
            seed++;
        }
        // The second guess is as poor as the first, so that the third position is a large one too.
        List<String> moves =
                List.of(OPENING.digits(), "1112", "3344", "5566", secret(seed).digits());
        Review review = new Reviewer<>(
                        MastermindGame.create(),
                        Replay.start(Board.CLASSIC, seed).playAll(moves).orElseThrow())
                .review(share -> {});
        System.out.println("{\"exact\": " + review.exact() + "}");
    }

    private static Code secret(long seed) {
        return Replay.start(Board.CLASSIC, seed).state().secret();
    }
}

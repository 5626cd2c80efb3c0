package hunch.bench;

import hunch.core.Deal;
import hunch.core.GameKit;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindNarrator;
import hunch.games.mastermind.MastermindRules;
import hunch.games.mastermind.coach.MastermindCoach;
import hunch.review.Review;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Reviews a classic round in which the opening 1111 earned as many black key pegs as the argument says. */
public final class ColdReview {
    private static final MastermindRules GAME = new MastermindRules();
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
        Round round = new Round(
                "0".repeat(16),
                deal(seed),
                Round.Kind.FREE,
                LocalDate.EPOCH,
                0,
                moves,
                0,
                Optional.of(new Outcome(true, moves.size())));
        Review review = Review.of(new GameKit<>(GAME, new MastermindCoach(), new MastermindNarrator()), round);
        System.out.println("{\"exact\": " + review.exact() + "}");
    }

    private static Deal deal(long seed) {
        return new Deal(GAME.id(), Board.CLASSIC.id(), seed);
    }

    private static Code secret(long seed) {
        return Replay.start(GAME, deal(seed)).state().secret();
    }
}

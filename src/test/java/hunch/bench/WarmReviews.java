package hunch.bench;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindGame;
import hunch.games.mastermind.coach.RealGame;
import hunch.review.MoveReport;
import hunch.review.Reviewer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reviews rounds on the named board by a player who guesses any code that fits, each with a coach that remembers nothing. */
public final class WarmReviews {
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 20;

    private WarmReviews() {}

    public static void main(String[] arguments) {
        Board board = arguments[0].equals("hard") ? Board.HARD : Board.CLASSIC;
        SeededRandom random = new SeededRandom(1);
        double[] millis = IntStream.range(0, WARM_UP + ROUNDS)
                .mapToDouble(round -> millisToReview(played(board, random)))
                .toArray();
        double[] warm = Arrays.stream(millis).skip(WARM_UP).sorted().toArray();
        System.out.println("{\"median\": " + warm[ROUNDS / 2] + ", \"millis\": " + warm[ROUNDS - 1] + "}");
    }

    private static Replay<MastermindState> played(Board board, SeededRandom random) {
        Code secret = board.draw(random);
        List<Clue> clues = new ArrayList<>();
        while (!new RealGame(board, clues).over()) {
            Code guess = board.draw(random);
            if (clues.stream().allMatch(clue -> clue.fits(guess))) {
                clues.add(new Clue(guess, secret.answer(guess)));
            }
        }
        return new RealGame(board, clues).replay().orElseThrow();
    }

    /** The figures and the reasons of every move. */
    private static double millisToReview(Replay<MastermindState> round) {
        Game<MastermindState> game = MastermindGame.create();
        Reviewer<?> reviewer = new Reviewer<>(game, round);
        long start = System.nanoTime();
        reviewer.review(share -> {}).moves().forEach(played -> MoveReport.of(game, round, played));
        return (System.nanoTime() - start) / 1e6;
    }
}

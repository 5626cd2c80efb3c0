package hunch.games.mastermind.lessons;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Hint;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.solver.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The way of playing that the lessons teach. Open with a pair and single colours. Then play a code that fits every row,
 * with as many different colours as such a code can have.
 */
public final class Method {
    private static final int FEW_CODES = 3;

    private Method() {}

    /** Returns a random one of the guesses that follow the method. */
    public static Code guess(Board board, List<Clue> clues, SeededRandom random) {
        List<Code> guesses = guesses(board, clues).toList();
        return guesses.get(random.below(guesses.size()));
    }

    /** Returns every guess that follows the method, in ascending order. */
    private static Stream<Code> guesses(Board board, List<Clue> clues) {
        return Position.of(board, clues).withColours(coloursWanted(board, clues));
    }

    public static boolean isFollowedBy(Code guess, Board board, List<Clue> clues) {
        return clues.stream().allMatch(clue -> clue.fits(guess)) && guess.colourCount() == coloursWanted(board, clues);
    }

    /** Returns the number of different colours that the method calls for after {@code clues}. */
    public static int coloursWanted(Board board, List<Clue> clues) {
        return clues.isEmpty() && board.repeats()
                ? Math.min(board.colours(), board.pegs() - 1)
                : Position.of(board, clues).mostColours();
    }

    /**
     * Returns a hint that explains how to build a guess by the method. It includes an example, unless that would nearly
     * reveal the secret.
     */
    public static Hint hint(Board board, List<Clue> clues) {
        Code example = guesses(board, clues).findFirst().orElseThrow();
        if (clues.isEmpty()) {
            return Hint.of(Message.of("mastermind.hint.open", example));
        }

        List<Message> lines = new ArrayList<>();
        lines.add(recipe(clues.size(), Lists.last(clues)));
        if (clues.size() > 1) {
            lines.add(Message.of("mastermind.hint.check"));
        }
        if (Position.of(board, clues).size() > FEW_CODES) {
            lines.add(Message.of("mastermind.hint.example", example));
        }
        return new Hint(Names.lines(lines), List.of(clues.size()));
    }

    /** Explains how to build a code that fits {@code clue}. {@code row} is the clue's number, counted from 1. */
    static Message recipe(int row, Clue clue) {
        Feedback keys = clue.feedback();
        return Message.of(
                "mastermind.hint.build",
                row,
                keys.black(),
                keys.white(),
                clue.guess().pegs() - keys.black() - keys.white());
    }
}

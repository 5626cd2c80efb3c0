package hunch.games.mastermind.solver;

import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Boards and clues for tests, written briefly or drawn from a seed. */
public final class Puzzles {
    private Puzzles() {}

    /** "4x6", or "4x6-unique" without repeats. */
    public static Board board(String name) {
        return board(name, Board.MAX_GUESSES);
    }

    public static Board board(String name, int guesses) {
        String[] fields = name.split("[x-]");
        return new Board(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]), guesses, fields.length == 2);
    }

    /** "1122=1,0 1344=0,1". */
    public static List<Clue> clues(String text) {
        return Arrays.stream(text.split(" "))
                .filter(clue -> !clue.isEmpty())
                .map(clue -> clue.split("="))
                .map(fields -> new Clue(new Code(fields[0]), Feedback.parse(fields[1])))
                .toList();
    }

    public static Code anyCode(Board board, SeededRandom random) {
        return board.draw(random);
    }

    /** The answers of one secret to wrong guesses at random, until no more than so many codes fit. */
    public static List<Clue> randomClues(Board board, int mostCodes, SeededRandom random) {
        Code secret = anyCode(board, random);
        List<Clue> clues = new ArrayList<>();
        while (Position.of(board, clues).size() > mostCodes) {
            Code guess = anyCode(board, random);
            if (!guess.equals(secret)) {
                clues.add(new Clue(guess, secret.answer(guess)));
            }
        }
        return clues;
    }
}

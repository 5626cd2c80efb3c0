package hunch.games.puzzle;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Position;
import java.util.ArrayList;
import java.util.List;

/** A set of clues that exactly one code fits. Every clue is needed, and none has the solution as its guess. */
public record Puzzle(Board board, List<Clue> clues, Code solution) {
    public Puzzle {
        clues = List.copyOf(clues);
    }

    /**
     * Generates a puzzle by adding random rows until one code is left, and then dropping the redundant rows from first
     * to last. Stored rounds and game codes depend on every draw here, so a seed's puzzle must never change.
     */
    static Puzzle generate(Board board, SeededRandom random) {
        Code solution = board.draw(random);
        List<Clue> drawn = new ArrayList<>();
        Position everyCode = Position.of(board, List.of());
        for (Position left = everyCode; left.size() > 1; ) {
            Code guess = board.draw(random);
            if (!guess.equals(solution)) {
                drawn.add(new Clue(guess, solution.answer(guess)));
                left = left.after(Lists.last(drawn));
            }
        }
        List<Clue> kept = new ArrayList<>();
        Position afterKept = everyCode;
        for (int index = 0; index < drawn.size(); index++) {
            if (after(afterKept, drawn.subList(index + 1, drawn.size())).size() > 1) {
                kept.add(drawn.get(index));
                afterKept = afterKept.after(drawn.get(index));
            }
        }
        return new Puzzle(board, kept, solution);
    }

    private static Position after(Position start, List<Clue> clues) {
        Position position = start;
        for (Clue clue : clues) {
            position = position.after(clue);
        }
        return position;
    }
}

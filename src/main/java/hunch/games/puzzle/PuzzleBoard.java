package hunch.games.puzzle;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Variant;
import hunch.games.mastermind.Board;
import java.util.List;
import java.util.Optional;

/** A variant of the puzzles: the size of the board. */
public record PuzzleBoard(int pegs, int colours) implements Variant<PuzzleState> {
    private static final int EXAMPLE_SEED = 3;

    public Board board() {
        return new Board(pegs, colours, Board.MAX_GUESSES, true);
    }

    public Puzzle puzzle(long seed) {
        return start(new SeededRandom(seed)).puzzle();
    }

    @Override
    public String gameId() {
        return "puzzle";
    }

    @Override
    public String id() {
        return pegs + "x" + colours;
    }

    @Override
    public Message title() {
        return Message.verbatim(pegs + "×" + colours);
    }

    @Override
    public Message rules() {
        return Message.of("puzzle.rules", pegs, colours);
    }

    @Override
    public PuzzleState start(SeededRandom random) {
        return new PuzzleState(Puzzle.generate(board(), random), 0, Optional.empty());
    }

    @Override
    public List<String> moves() {
        return board().moves();
    }

    @Override
    public PuzzleState example() {
        return new PuzzleState(puzzle(EXAMPLE_SEED), 0, Optional.empty());
    }
}

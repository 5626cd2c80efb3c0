package hunch.games.puzzle;

import hunch.core.Goal;
import hunch.core.Outcome;
import hunch.core.Result;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import hunch.games.mastermind.Board;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The rules of the puzzles. A variant is a board, such as {@code 4x6}, and the one move is a code's digits. */
public final class PuzzleRules implements Rules<PuzzleState> {
    public static final String ID = "puzzle";

    /** Game codes hold a place in this list, and the dailies from Monday to Sunday are those after the first. */
    private static final List<String> BOARDS = List.of("2x3", "3x4", "3x5", "4x4", "4x5", "4x6", "5x6", "5x8");

    /** More than any proof has steps, so that a stored round replays whatever becomes of the proofs. */
    private static final int MOST_HINTS = 99;

    /** The board of one of the variants. */
    public static Board board(String variant) {
        String[] numbers = variant.split("x", 2);
        return new Board(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Board.MAX_GUESSES, true);
    }

    public static Puzzle puzzle(String variant, long seed) {
        return Puzzle.generate(board(variant), new SeededRandom(seed));
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int codeNumber() {
        return 3;
    }

    @Override
    public Goal goal() {
        return Goal.QUICKEST;
    }

    @Override
    public List<String> variants() {
        return BOARDS;
    }

    @Override
    public String defaultVariant() {
        return BOARDS.get(0);
    }

    @Override
    public String dailyVariant(LocalDate date) {
        return BOARDS.get(date.getDayOfWeek().getValue());
    }

    @Override
    public PuzzleState start(String variant, SeededRandom random) {
        return new PuzzleState(Puzzle.generate(board(variant), random), 0, Optional.empty());
    }

    @Override
    public Result<PuzzleState> play(PuzzleState state, String move) {
        return state.puzzle()
                .board()
                .code(move)
                .map(code -> new PuzzleState(state.puzzle(), state.hintsAsked(), Optional.of(code)));
    }

    @Override
    public Result<PuzzleState> askHint(PuzzleState state) {
        return state.hintsAsked() == MOST_HINTS
                ? Result.reject("hint.no-more")
                : Result.accept(new PuzzleState(state.puzzle(), state.hintsAsked() + 1, state.answer()));
    }

    /** Only one code fits, so there is nothing to draw afresh. */
    @Override
    public PuzzleState redraw(PuzzleState state, SeededRandom random) {
        return state;
    }

    @Override
    public int score(PuzzleState state) {
        return state.answer().isPresent() ? 1 : 0;
    }

    @Override
    public Optional<Outcome> outcome(PuzzleState state) {
        return state.answer().map(given -> new Outcome(state.solved(), score(state)));
    }
}

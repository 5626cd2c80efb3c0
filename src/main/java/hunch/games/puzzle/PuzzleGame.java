package hunch.games.puzzle;

import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Variants;
import java.util.List;
import java.util.Optional;

/** Builds the {@link Game} for the puzzles from their boards, hints and levels. */
public final class PuzzleGame {
    /** The puzzle boards, smallest first. The dailies use index 1 on Monday, up to index 7 on Sunday. */
    private static final List<PuzzleBoard> BOARDS = List.of(
            new PuzzleBoard(2, 3),
            new PuzzleBoard(3, 4),
            new PuzzleBoard(3, 5),
            new PuzzleBoard(4, 4),
            new PuzzleBoard(4, 5),
            new PuzzleBoard(4, 6),
            new PuzzleBoard(5, 6),
            new PuzzleBoard(5, 8));

    private PuzzleGame() {}

    public static Game<PuzzleState> create(PuzzleHints hints) {
        return new Game<>(
                "puzzle",
                3,
                Goal.QUICKEST,
                new Variants<>(
                        BOARDS,
                        BOARDS,
                        BOARDS.get(0),
                        date -> BOARDS.get(date.getDayOfWeek().getValue())),
                hints,
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(new PuzzleLevels()));
    }
}

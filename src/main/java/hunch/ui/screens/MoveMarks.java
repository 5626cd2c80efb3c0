package hunch.ui.screens;

import hunch.review.Card;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.review.Square;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The marks on the board of a finished round. Moves are counted from 0, and a hint is no move here.
 *
 * @param squares the square beside each move that has one
 * @param chosen the move whose card is shown
 * @param cited the moves that the card's reason reads
 * @param onMove chooses the move that was clicked
 */
public record MoveMarks(Map<Integer, Square> squares, OptionalInt chosen, Set<Integer> cited, IntConsumer onMove) {
    /** The columns that a square takes, with the gap before it. */
    public static final int SQUARE_COLUMNS = 4;

    /** Marks a move that the card's reason reads. */
    public static final String CITED = "◆";

    /** Puts these squares beside the first moves. */
    public static MoveMarks of(List<Square> squares) {
        return of(IntStream.range(0, squares.size()).boxed().collect(Collectors.toMap(move -> move, squares::get)));
    }

    /** Puts a square beside every move in which the player had a choice. */
    public static MoveMarks of(Review review) {
        List<PlayedMove> moves = review.moves();
        return of(IntStream.range(0, moves.size())
                .filter(move -> !moves.get(move).forced())
                .boxed()
                .collect(Collectors.toMap(
                        move -> move, move -> moves.get(move).graded().square())));
    }

    public static MoveMarks of(Map<Integer, Square> squares) {
        return new MoveMarks(squares, OptionalInt.empty(), Set.of(), move -> {});
    }

    /** Lights {@code move}, and marks the rows that the reason on its {@code card} reads. */
    public MoveMarks choosing(int move, Optional<Card> card, IntConsumer onClick) {
        Set<Integer> rows = card.map(shown -> shown.evidence().litRows()).orElse(Set.of());
        return new MoveMarks(squares, OptionalInt.of(move), rows, onClick);
    }

    public boolean isChosen(int move) {
        return chosen.equals(OptionalInt.of(move));
    }

    /** Returns the text for the margin beside {@code move}: its {@code number}, after a mark if it is chosen or cited. */
    public Line margin(int move, String number) {
        if (isChosen(move)) {
            return Line.of("▸" + number, Ink.ACCENT);
        }
        return cited.contains(move) ? Line.of(CITED + number, Ink.INFO) : Line.of(number, Ink.DIM);
    }

    /** Returns the square of {@code move}, or an empty line if it has none. */
    public Line square(int move, Palette palette) {
        return Optional.ofNullable(squares.get(move))
                .map(square -> GradeSquares.of(square, palette))
                .orElse(Line.EMPTY);
    }
}

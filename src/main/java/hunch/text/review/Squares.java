package hunch.text.review;

import hunch.review.ReviewedRound;
import hunch.review.Square;
import java.util.List;
import java.util.stream.Collectors;

/** A round's squares as a detail of a message. As text they are emoji or signs, and a screen draws them itself. */
public record Squares(List<Square> squares, boolean ascii) {
    public static Squares of(ReviewedRound round, boolean ascii) {
        return new Squares(round.squares(), ascii);
    }

    @Override
    public String toString() {
        return squares.stream()
                .map(square -> ascii ? square.sign() : emoji(square))
                .collect(Collectors.joining());
    }

    private static String emoji(Square square) {
        return switch (square) {
            case GREEN -> "🟩";
            case YELLOW -> "🟨";
            case RED -> "❌";
        };
    }
}

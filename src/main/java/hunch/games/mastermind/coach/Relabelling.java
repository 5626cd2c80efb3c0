package hunch.games.mastermind.coach;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A reordering of pegs and renaming of colours that turns one first guess into another, such as 11223 into 45754. */
final class Relabelling {
    private final List<Integer> fromPegs;
    private final List<Integer> toPegs;
    private final List<Integer> fromColours;
    private final List<Integer> toColours;

    private Relabelling(Code from, Code to) {
        fromColours = coloursByCount(from);
        toColours = coloursByCount(to);
        fromPegs = pegsByColour(from, fromColours);
        toPegs = pegsByColour(to, toColours);
    }

    /**
     * Returns the relabelling that turns {@code from} into {@code to}, or empty if their patterns of repeated colours
     * differ.
     */
    static Optional<Relabelling> between(Code from, Code to) {
        return Optional.of(new Relabelling(from, to))
                .filter(change -> change.apply(from).equals(to));
    }

    Code apply(Code code) {
        char[] digits = new char[code.pegs()];
        for (int i = 0; i < digits.length; i++) {
            int colour = toColours.get(fromColours.indexOf(code.colourAt(fromPegs.get(i))));
            digits[toPegs.get(i)] = Code.DIGITS.charAt(colour);
        }
        return new Code(new String(digits));
    }

    private static List<Integer> coloursByCount(Code code) {
        return IntStream.range(0, Board.MAX_COLOURS)
                .boxed()
                .sorted(Comparator.comparingInt(colour -> -code.count(colour)))
                .toList();
    }

    private static List<Integer> pegsByColour(Code code, List<Integer> colours) {
        return IntStream.range(0, code.pegs())
                .boxed()
                .sorted(Comparator.comparingInt(peg -> colours.indexOf(code.colourAt(peg))))
                .toList();
    }
}

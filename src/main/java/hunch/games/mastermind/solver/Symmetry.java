package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the guesses that must be equally good, so that the solver tries only one of them. Before the first guess, 1123
 * and 4546 are equivalent: one is the other with pegs moved and colours renamed. Equivalent guesses form a class, and
 * only the lowest of each class is tried, since it would win the tie anyway.
 *
 * <p>Sets of colours are bit masks. A colour is "untried" if no guess has used it, and "absent" if no possible code has
 * it.
 */
final class Symmetry {
    private final Board board;
    private final List<Shuffle> shuffles;
    private final int untried;
    private final int absent;

    private Symmetry(Board board, List<Shuffle> shuffles, int untried, int absent) {
        this.board = board;
        this.shuffles = shuffles;
        this.untried = untried & ~absent;
        this.absent = absent;
    }

    static Symmetry atStart(Board board) {
        return new Symmetry(board, Shuffle.all(board.pegs()), everyColour(board), 0);
    }

    /** Returns the symmetry that remains once {@code guess} has been played, whatever the answer. */
    Symmetry after(int guess) {
        List<Shuffle> kept = new ArrayList<>();
        for (Shuffle shuffle : shuffles) {
            shuffle.keeping(guess).ifPresent(kept::add);
        }
        return new Symmetry(board, kept, untried & ~Packed.palette(guess), absent);
    }

    /** Returns this symmetry for a secret with colours only from {@code palette}: all others are interchangeable. */
    Symmetry within(int palette) {
        return new Symmetry(board, shuffles, untried, everyColour(board) & ~palette);
    }

    /** Returns the lowest guess of each class of equivalent guesses, in ascending order. */
    int[] distinctGuesses() {
        int[] guesses = CodeLister.distinct(board, untried, absent);
        if (shuffles.size() == 1) {
            return guesses;
        }
        int kept = 0;
        for (int guess : guesses) {
            Cancellation.check();
            if (isLowestOfClass(guess)) {
                guesses[kept++] = guess;
            }
        }
        return Arrays.copyOf(guesses, kept);
    }

    /**
     * Returns whether guesses with the colours in {@code palette} need trying. They do not if lower, interchangeable
     * colours would do as well.
     */
    boolean needsGuessesWith(int palette) {
        int absentUsed = palette & absent;
        return usesLowest(palette, untried)
                && (board.repeats() ? absentUsed <= Integer.lowestOneBit(absent) : usesLowest(palette, absent));
    }

    /**
     * Returns whether, among {@code colours}, every colour in {@code palette} is lower than every colour outside it.
     */
    private static boolean usesLowest(int palette, int colours) {
        int unused = colours & ~palette;
        return unused == 0 || (colours & palette) < Integer.lowestOneBit(unused);
    }

    /**
     * Returns a list of guesses that suffices at every depth of a search. It skips only guesses that differ in absent
     * colours: those stay absent, while further guesses break the other symmetries.
     */
    int[] lastingGuesses() {
        return CodeLister.distinct(board, 0, absent);
    }

    boolean isLowestOfClass(int guess) {
        if (shuffles.size() == 1 && Integer.bitCount(untried) < 2 && Integer.bitCount(absent) < 2) {
            return true;
        }
        for (int i = 0; i < shuffles.size(); i++) {
            if (lowered(shuffles.get(i), guess, true) < guess) {
                return false;
            }
        }
        return true;
    }

    int lowestOfClass(int guess) {
        return shuffles.stream()
                .mapToInt(shuffle -> lowered(shuffle, guess, false))
                .min()
                .orElseThrow();
    }

    /**
     * Applies {@code shuffle} to {@code guess}, replacing untried and absent colours with the lowest free ones of their
     * kind.
     *
     * @param onlyToCompare if true, stops at the first peg that differs, and returns just some number that is lower or
     *     higher than {@code guess} accordingly
     */
    private int lowered(Shuffle shuffle, int guess, boolean onlyToCompare) {
        int named = 0;
        long names = 0;
        int image = 0;
        for (int peg = 0; peg < board.pegs(); peg++) {
            int colour = shuffle.colourMovedTo(peg, guess);
            int name;
            if (holds(absent, colour)) {
                name = Integer.numberOfTrailingZeros(board.repeats() ? absent : absent & ~named);
            } else if (holds(untried, colour)) {
                // The renamings so far are packed into a long, one hex digit per colour, to avoid an array on this hot
                // path.
                int earlier = Packed.lastColour((int) (names >>> (colour * Packed.PEG_BITS)));
                name = earlier >= 0 ? earlier : Integer.numberOfTrailingZeros(untried & ~named);
                names |= (name + 1L) << (colour * Packed.PEG_BITS);
            } else {
                name = shuffle.rename(colour);
            }
            int original = Packed.colourAt(guess, peg, board.pegs());
            if (onlyToCompare && name != original) {
                return guess + name - original;
            }
            named |= 1 << name;
            image = Packed.append(image, name);
        }
        return image;
    }

    private static boolean holds(int colours, int colour) {
        return (colours & (1 << colour)) != 0;
    }

    private static int everyColour(Board board) {
        return (1 << board.colours()) - 1;
    }
}

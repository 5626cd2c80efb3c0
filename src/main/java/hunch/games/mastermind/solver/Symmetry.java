package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Which guesses are bound to be equally good. Before the first guess 1123 and 4546 are, since one is the other with
 * pegs moved and colours renamed. Only the lowest of each such class needs trying, and it is the one that a tie would
 * go to anyway. Sets of colours are bit masks.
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

    /** What is left of it once this guess has been made, whatever the answer. */
    Symmetry after(int guess) {
        List<Shuffle> kept = new ArrayList<>();
        for (Shuffle shuffle : shuffles) {
            shuffle.keeping(guess).ifPresent(kept::add);
        }
        return new Symmetry(board, kept, untried & ~Packed.palette(guess), absent);
    }

    /** Adds what follows from the secret holding no colours but these: all others are alike. */
    Symmetry within(int palette) {
        return new Symmetry(board, shuffles, untried, everyColour(board) & ~palette);
    }

    /** The lowest guess of each class, in ascending order. */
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

    /** False if guesses with these colours need no trying, because lower colours that are alike would do as well. */
    boolean needsGuessesWith(int palette) {
        int absentUsed = palette & absent;
        return usesLowest(palette, untried)
                && (board.repeats() ? absentUsed <= Integer.lowestOneBit(absent) : usesLowest(palette, absent));
    }

    /** Whether those of the colours that the palette holds are all lower than those that it lacks. */
    private static boolean usesLowest(int palette, int colours) {
        int unused = colours & ~palette;
        return unused == 0 || (colours & palette) < Integer.lowestOneBit(unused);
    }

    /** The guesses that a search needs at any depth: further guesses spoil a shuffle, but absent colours stay so. */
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
     * What the shuffle makes of the guess, when colours that are alike get the lowest names free.
     *
     * @param onlyToCompare stops at the first peg that differs, and gives just some lower or higher number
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
                // A table of the names given so far, one hex digit for each colour, saves an array on this hot path.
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

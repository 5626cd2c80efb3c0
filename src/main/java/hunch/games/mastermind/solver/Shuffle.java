package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A reordering of the pegs and a renaming of the colours that together leave every guess so far unchanged. Two guesses
 * that such a shuffle turns into each other are equally good.
 */
final class Shuffle {
    private static final int UNNAMED = -1;

    /** Element i is the index of the peg whose colour moves to peg i. */
    private final int[] sources;

    /** Element c is the colour that colour c becomes, or {@code UNNAMED} if no guess has used colour c. */
    private final int[] names;

    private Shuffle(int[] sources, int[] names) {
        this.sources = sources;
        this.names = names;
    }

    /** Returns one shuffle for each order of the pegs, the unchanged order first. No colour is renamed yet. */
    static List<Shuffle> all(int pegs) {
        int[] names = new int[Board.MAX_COLOURS];
        Arrays.fill(names, UNNAMED);
        List<Shuffle> shuffles = new ArrayList<>();
        addOrders(new int[pegs], 0, names, shuffles);
        return shuffles;
    }

    private static void addOrders(int[] sources, int taken, int[] names, List<Shuffle> shuffles) {
        int peg = Integer.bitCount(taken);
        if (peg == sources.length) {
            shuffles.add(new Shuffle(sources.clone(), names));
        }
        for (int source = 0; source < sources.length; source++) {
            if ((taken & (1 << source)) == 0) {
                sources[peg] = source;
                addOrders(sources, taken | (1 << source), names, shuffles);
            }
        }
    }

    /**
     * Returns this shuffle with its renaming extended so that it also leaves {@code guess} unchanged, or empty if no
     * renaming can do that.
     */
    Optional<Shuffle> keeping(int guess) {
        int[] extended = names.clone();
        for (int peg = 0; peg < sources.length; peg++) {
            int from = colourMovedTo(peg, guess);
            int to = Packed.colourAt(guess, peg, sources.length);
            if (extended[from] != UNNAMED && extended[from] != to) {
                return Optional.empty();
            }
            extended[from] = to;
        }
        return Optional.of(new Shuffle(sources, extended));
    }

    int colourMovedTo(int peg, int code) {
        return Packed.colourAt(code, sources[peg], sources.length);
    }

    int rename(int triedColour) {
        return names[triedColour];
    }
}

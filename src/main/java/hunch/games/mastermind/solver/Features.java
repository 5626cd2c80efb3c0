package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/**
 * A code as two sets of features, one bit for each. To score a guess is to count the features that it shares with
 * the secret.
 *
 * @param places "this peg has this colour": each one shared is a black
 * @param colours "this colour appears at least this often": two codes share the smaller of their counts of each
 *     colour, which sum to black plus white
 */
record Features(long places, long colours) {
    private static final long ONE_COLOUR = (1L << Board.MAX_PEGS) - 1;

    static Features of(int code) {
        long places = 0;
        long colours = 0;
        int pegStart = 0;
        for (int rest = code; rest != 0; rest >>>= Packed.PEG_BITS) {
            int colour = Packed.lastColour(rest);
            places |= 1L << (pegStart + colour);
            pegStart += Board.MAX_COLOURS;
            // A count is a run of ones, and adding one to the run gives the bit just above it.
            int colourStart = colour * Board.MAX_PEGS;
            colours |= (((colours >>> colourStart) & ONE_COLOUR) + 1) << colourStart;
        }
        return new Features(places, colours);
    }

    static Features[] of(int[] codes) {
        Features[] features = new Features[codes.length];
        for (int i = 0; i < codes.length; i++) {
            features[i] = of(codes[i]);
        }
        return features;
    }

    /** The answer as {@link Answers} numbers it; the same whichever of the two is the secret. */
    int answer(Features other) {
        return Answers.of(Long.bitCount(places & other.places), Long.bitCount(colours & other.colours));
    }
}

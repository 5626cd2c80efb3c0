package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;

/**
 * A code as two bit sets of yes-or-no properties ("features"). The answer to a guess is found by counting the features
 * that it shares with the secret.
 *
 * @param places features of the form "this peg has this colour"; each shared one is a black
 * @param colours features of the form "this colour appears at least n times"; the shared ones number black plus white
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
            // A colour that appeared n times has its lowest n bits set; adding one to them gives the next bit.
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

    /**
     * Returns the answer between this code and {@code other}, as numbered by {@link Answers}. Either may be the secret.
     */
    int answer(Features other) {
        return Answers.of(Long.bitCount(places & other.places), Long.bitCount(colours & other.colours));
    }
}

package hunch.play.codes;

import java.math.BigInteger;

/**
 * The four characters that end a long code: the remainder of all that comes before them, read as one number. Each kind
 * of code adds its own offset, so no word passes for both kinds. None of this may ever change.
 */
enum Check {
    RESULT(0),
    DAY(500_000);

    static final int LENGTH = 4;

    /** The largest prime that four characters can hold. It catches every wrong character and every swap of two. */
    private static final int DIVISOR = 1_048_573;

    private final int offset;

    Check(int offset) {
        this.offset = offset;
    }

    /** Returns the check of {@code bare}, which must be written in the alphabet of {@link Base32}. */
    String of(String bare) {
        int remainder = bare.chars()
                .map(Base32.ALPHABET::indexOf)
                .reduce(0, (sum, digit) -> (sum * Base32.ALPHABET.length() + digit) % DIVISOR);
        return Base32.write(BigInteger.valueOf((remainder + offset) % DIVISOR), LENGTH);
    }

    /** Returns whether {@code bare} ends with its own check. */
    boolean passes(String bare) {
        return bare.length() > LENGTH
                && bare.chars().allMatch(letter -> Base32.ALPHABET.indexOf(letter) >= 0)
                && bare.endsWith(of(bare.substring(0, bare.length() - LENGTH)));
    }
}

package hunch.play.codes;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Crockford's base 32, in which codes are written. It leaves out the letters that look like digits. */
final class Base32 {
    static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final BigInteger BASE = BigInteger.valueOf(ALPHABET.length());

    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    /** Matches a pile of accents, which the normalizer would take quadratic time over. No writing needs so many. */
    private static final Pattern PILED_MARKS = Pattern.compile("[\\p{M}\\uFF9E\\uFF9F]{30,}+");

    private static final Pattern GAP = Pattern.compile("[\\s\\p{Z}\\p{Pd}]");

    private Base32() {}

    /** Converts the full-width letters in {@code pasted} to ordinary ones, and removes invisible characters. */
    static String ordinary(String pasted) {
        String visible = INVISIBLE.matcher(pasted).replaceAll("");
        return Normalizer.normalize(PILED_MARKS.matcher(visible).replaceAll(""), Normalizer.Form.NFKC);
    }

    /** Returns {@code code} in capitals, without spaces and hyphens, and with O read as 0 and I and L read as 1. */
    static String bare(String code) {
        return GAP.matcher(code.toUpperCase(Locale.ROOT))
                .replaceAll("")
                .replace('O', '0')
                .replace('I', '1')
                .replace('L', '1');
    }

    /** Parses {@code bare} as a number, or returns empty if a character is not in the alphabet. */
    static Optional<BigInteger> read(String bare) {
        BigInteger number = BigInteger.ZERO;
        for (int place = 0; place < bare.length(); place++) {
            int value = ALPHABET.indexOf(bare.charAt(place));
            if (value < 0) {
                return Optional.empty();
            }
            number = number.multiply(BASE).add(BigInteger.valueOf(value));
        }
        return Optional.of(number);
    }

    /** Writes {@code number} in base 32, padded with leading zeros to at least {@code shortest} characters. */
    static String write(BigInteger number, int shortest) {
        StringBuilder written = new StringBuilder();
        for (BigInteger rest = number; rest.signum() > 0 || written.length() < shortest; rest = rest.divide(BASE)) {
            written.append(ALPHABET.charAt(rest.mod(BASE).intValue()));
        }
        return written.reverse().toString();
    }
}

package hunch.play.codes;

import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import java.math.BigInteger;

/**
 * Writes a deal as twelve characters, and reads it back.
 *
 * <p>Eleven characters of five bits hold the game (3 bits), the variant (12) and the seed (40), stirred so that
 * similar deals look nothing alike. The twelfth is a check. None of this may ever change.
 */
public final class GameCodes {

    static final int LENGTH = 12;
    private static final int GROUP = 4;
    private static final int CHARACTER_BITS = 5;
    private static final int VARIANT_BITS = 12;
    private static final int STIR_ROUNDS = 4;
    private static final int LOW_BITS = 28;
    private static final int HIGH_BITS = 27;

    /** The polynomial x^5 + x^2 + 1. The check character is computed modulo it, in the finite field GF(32). */
    private static final int FIELD_POLYNOMIAL = 0b100101;

    private final Catalog catalog;

    public GameCodes(Catalog catalog) {
        this.catalog = catalog;
    }

    public String encode(Deal deal) {
        Game<?> game = catalog.gameOf(deal.variant());
        long bits = ((long) game.codeNumber() << VARIANT_BITS
                                | game.variants().all().indexOf(deal.variant()))
                        << Deal.SEED_BITS
                | deal.seed();
        for (int round = 0; round < STIR_ROUNDS; round++) {
            bits = stir(bits, round);
        }
        bits = bits << CHARACTER_BITS | check(bits);
        return spelled(Base32.write(BigInteger.valueOf(bits), LENGTH));
    }

    /** Returns the game code at the start of {@code code}, in three groups. */
    static String spelled(String code) {
        return String.join(
                "-", code.substring(0, GROUP), code.substring(GROUP, 2 * GROUP), code.substring(2 * GROUP, LENGTH));
    }

    /** Decodes {@code typed}, which must be a code and nothing else. */
    public Result<Deal> decode(String typed) {
        String code = Base32.bare(Base32.ordinary(typed));
        if (code.length() != LENGTH) {
            return Result.reject("code.refuse.length", LENGTH, code.length());
        }
        return Base32.read(code)
                .map(BigInteger::longValue)
                .filter(bits -> check(bits >>> CHARACTER_BITS) == character(bits, 0))
                .map(bits -> unpack(bits >>> CHARACTER_BITS))
                .orElseGet(() -> Result.reject("code.refuse.slip"));
    }

    private Result<Deal> unpack(long stirred) {
        long bits = stirred;
        for (int round = STIR_ROUNDS - 1; round >= 0; round--) {
            bits = stir(bits, round);
        }
        int number = (int) (bits >>> (Deal.SEED_BITS + VARIANT_BITS));
        int variant = (int) lowest(VARIANT_BITS, bits >>> Deal.SEED_BITS);
        long seed = lowest(Deal.SEED_BITS, bits);
        return catalog.games().stream()
                .filter(game -> game.codeNumber() == number
                        && variant < game.variants().all().size())
                .findFirst()
                .map(game -> Result.accept(new Deal(game.variants().all().get(variant), seed)))
                .orElseGet(() -> Result.reject("code.refuse.unknown"));
    }

    /** Applies one Feistel round: half of the bits scramble the other half, so applying it twice undoes it. */
    private static long stir(long bits, int round) {
        boolean changesLow = round % 2 == 0;
        long key = changesLow ? bits >>> LOW_BITS : lowest(LOW_BITS, bits);
        long noise = new SeededRandom(key * STIR_ROUNDS + round).nextLong();
        return bits ^ (changesLow ? lowest(LOW_BITS, noise) : lowest(HIGH_BITS, noise) << LOW_BITS);
    }

    /**
     * Computes the check character. Each place is weighted by a different power of x, which catches every single wrong
     * character and every swap of two.
     */
    private static int check(long bits) {
        int sum = 0;
        for (int place = LENGTH - 2; place >= 0; place--) {
            sum = (sum ^ character(bits, place)) << 1;
            sum ^= sum >= Base32.ALPHABET.length() ? FIELD_POLYNOMIAL : 0;
        }
        return sum;
    }

    private static int character(long bits, int placeFromEnd) {
        return (int) lowest(CHARACTER_BITS, bits >>> (CHARACTER_BITS * placeFromEnd));
    }

    private static long lowest(int count, long bits) {
        return bits & ((1L << count) - 1);
    }
}

package hunch.text;

import hunch.base.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes numbers, times and percentages for the placeholders of messages. */
public final class Numerals {
    private Numerals() {}

    public static BigDecimal rounded(double number, int decimals) {
        return BigDecimal.valueOf(number).setScale(decimals, RoundingMode.HALF_UP);
    }

    /** Formats {@code share}, from 0 to 1, as a percentage such as "16.7%". */
    public static Message percent(double share) {
        return Message.of("percent", rounded(100 * share, 1));
    }

    /** Formats a duration as "1:05", or as "2:01:05" from an hour on. */
    public static String clock(long millis) {
        long seconds = millis / 1000;
        long minutes = seconds / 60;
        String front = minutes < 60 ? Long.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60);
        return front + ":" + twoDigits(seconds % 60);
    }

    private static String twoDigits(long number) {
        return (number < 10 ? "0" : "") + number;
    }

    /**
     * Returns the length of the bar for {@code amount} when {@code most} fills {@code cells}. An amount above zero gets
     * at least one cell.
     */
    public static int barLength(double amount, double most, int cells) {
        return amount <= 0 ? 0 : (int) Math.max(1, Math.min(cells, Math.round(cells * amount / most)));
    }
}

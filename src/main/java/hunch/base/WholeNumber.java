package hunch.base;

import java.util.OptionalInt;

/** Reads a whole number as people type it: {@code 7}, {@code 07} and {@code +7} are all seven. */
public final class WholeNumber {
    private WholeNumber() {}

    public static Result<Integer> between(String text, int least, int most) {
        OptionalInt number = parse(text);
        return number.isPresent() && number.getAsInt() >= least && number.getAsInt() <= most
                ? Result.accept(number.getAsInt())
                : Result.reject("refuse.range", least, most);
    }

    /**
     * Parses {@code text}, or returns empty if it is not a whole number. A number too large for an {@code int} is
     * clamped to plus or minus {@link Integer#MAX_VALUE}.
     */
    public static OptionalInt parse(String text) {
        boolean negative = text.startsWith("-");
        String digits = negative || text.startsWith("+") ? text.substring(1) : text;
        long size = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(i), 10);
            if (digit < 0) {
                return OptionalInt.empty();
            }
            size = Math.min(Integer.MAX_VALUE, size * 10 + digit);
        }
        return digits.isEmpty() ? OptionalInt.empty() : OptionalInt.of((int) (negative ? -size : size));
    }
}

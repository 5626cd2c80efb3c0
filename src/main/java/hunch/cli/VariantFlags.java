package hunch.cli;

import java.util.List;
import java.util.function.Function;

/**
 * How a game's variant is chosen on the command line.
 *
 * @param reading gives the variants that the flags leave open: one, several, or none when no flag was given
 */
public record VariantFlags(List<Flag> flags, Function<Invocation, List<String>> reading) {
    /** The one variant that the flags name, or else the usual one. */
    String orUsual(Invocation invocation, String usual) {
        List<String> open = reading.apply(invocation);
        return open.size() == 1 ? open.get(0) : usual;
    }
}

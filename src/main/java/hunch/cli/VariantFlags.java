package hunch.cli;

import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.util.List;
import java.util.function.Function;

/**
 * How a game's variant is chosen on the command line.
 *
 * @param reading gives the variants that the flags leave open: one, several, or none when no flag was given
 */
public record VariantFlags<S extends State<S>>(
        List<Flag> flags, Function<Invocation, List<? extends Variant<S>>> reading) {
    /** One flag, {@code --difficulty}, which takes the id of a standard variant. */
    public static <S extends State<S>> VariantFlags<S> difficulty(Game<S> game) {
        Flag flag = Flag.withValue("--difficulty", "LEVEL", game.id() + ".flag.difficulty")
                .choices(game.variants().standard().stream().map(Variant::id).toList());
        return new VariantFlags<>(
                List.of(flag),
                invocation -> invocation.choice(flag).flatMap(game.variants()::find).stream()
                        .toList());
    }
}

package hunch.cli;

import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.util.List;
import java.util.function.Function;

/**
 * The command-line flags that choose a game's variant.
 *
 * @param reading returns the variants that fit the given flags: one, several, or none if no flag was given
 */
public record VariantFlags<S extends State<S>>(
        List<Flag> flags, Function<Invocation, List<? extends Variant<S>>> reading) {
    /** Returns the single flag {@code --difficulty}, which takes the id of a standard variant. */
    public static <S extends State<S>> VariantFlags<S> difficulty(Game<S> game) {
        Flag flag = Flag.withValue("--difficulty", "LEVEL", game.id() + ".flag.difficulty")
                .choices(game.variants().standard().stream().map(Variant::id).toList());
        return new VariantFlags<>(
                List.of(flag),
                invocation -> invocation.choice(flag).flatMap(game.variants()::find).stream()
                        .toList());
    }
}

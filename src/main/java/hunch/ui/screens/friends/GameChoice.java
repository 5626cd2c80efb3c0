package hunch.ui.screens.friends;

import hunch.base.Lists;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.ui.HunchWindow;
import hunch.ui.screens.Routes;
import hunch.ui.widgets.Form;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The two rows of a form that choose a game for several people, and its variant. */
final class GameChoice {
    private final Routes routes;
    private final BiFunction<Game<?>, Variant<?>, Variant<?>> playedAs;
    private Variant<?> variant;

    /** Creates the rows. {@code playedAs} maps a selected variant to the variant that is really played. */
    GameChoice(Routes routes, Variant<?> first, BiFunction<Game<?>, Variant<?>, Variant<?>> playedAs) {
        this.routes = routes;
        this.playedAs = playedAs;
        this.variant = playedAs.apply(routes.view(first).game(), first);
    }

    Game<?> game() {
        return routes.view(variant).game();
    }

    Variant<?> variant() {
        return variant;
    }

    List<Form.Field> fields(HunchWindow window) {
        return List.of(
                new Form.Field(window.say("match.game"), window.say(game().name()), this::turnGame),
                new Form.Field(window.say("match.variant"), window.say(variant.shortTitle()), this::turnVariant));
    }

    private void turnGame(int step) {
        Game<?> next = Lists.stepFrom(routes.session().friends().games(), game(), step);
        variant = playedAs.apply(next, routes.session().rounds().lastVariant(next));
    }

    private void turnVariant(int step) {
        List<Variant<?>> variants = Stream.<Variant<?>>concat(game().variants().standard().stream(), Stream.of(variant))
                .<Variant<?>>map(each -> playedAs.apply(game(), each))
                .distinct()
                .toList();
        variant = Lists.stepFrom(variants, variant, step);
    }
}

package hunch.ui.screens.together;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import hunch.ui.widgets.Form;
import java.util.List;
import java.util.function.BiFunction;

/** The two rows of a form that choose a game for several people, and its variant. */
final class GameChoice {
    private final Routes routes;
    private final BiFunction<GameKit<?>, String, String> playedAs;
    private GameView<?> view;
    private String variant;

    /** {@code playedAs} gives the variant that is played when one is asked for. */
    GameChoice(Routes routes, String game, String variant, BiFunction<GameKit<?>, String, String> playedAs) {
        this.routes = routes;
        this.playedAs = playedAs;
        this.view = routes.view(game);
        this.variant = playedAs.apply(view.kit(), variant);
    }

    GameView<?> view() {
        return view;
    }

    String variant() {
        return variant;
    }

    List<Form.Field> fields(HunchWindow window) {
        return List.of(
                new Form.Field(window.say("match.game"), window.say(view.kit().name()), this::turnGame),
                new Form.Field(window.say("match.variant"), window.say(label()), this::turnVariant));
    }

    /** Variants that share a short label are told apart by their full names. */
    private Message label() {
        Message label = view.label(variant);
        boolean shared =
                variants().stream().map(view::label).filter(label::equals).count() > 1;
        return shared ? view.kit().narrator().variant(variant) : label;
    }

    private void turnGame(int step) {
        List<GameKit<?>> games = routes.session().withOthers().games();
        GameKit<?> kit = Lists.stepFrom(games, view.kit(), step);
        view = routes.view(kit.id());
        variant = playedAs.apply(kit, routes.session().lastVariant(kit.rules()));
    }

    private void turnVariant(int step) {
        List<String> variants = variants();
        variant = Lists.stepFrom(variants, variant, step);
    }

    private List<String> variants() {
        return view.menuRows(variant).stream()
                .flatMap(menuRow -> menuRow.variants().stream())
                .filter(each -> !each.equals(GameView.CUSTOM))
                .map(each -> playedAs.apply(view.kit(), each))
                .distinct()
                .toList();
    }
}

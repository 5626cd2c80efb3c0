package hunch.ui.screens.friends;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.Routes;
import java.util.ArrayList;
import java.util.List;

/** The list of ways to play with someone else: a friend far away, people at one keyboard, or the computer. */
public final class FriendsList {
    private FriendsList() {}

    public static ChoiceScreen of(Routes routes) {
        List<Game<?>> games = routes.session().friends().games();
        Variant<?> first = games.get(0).variants().usual();
        List<ChoiceScreen.Option> options = new ArrayList<>();
        options.add(option(
                routes,
                "menu.code",
                games.get(1 % games.size()),
                () -> routes.navigator().open(new CodeScreen(routes))));
        options.add(option(
                routes, "menu.challenge", games.get(0), () -> routes.navigator().open(new ChallengeScreen(routes))));
        options.add(option(
                routes, "menu.match", Lists.last(games), () -> routes.show(new Destination.AskPlayers(first, 1))));
        for (Game<?> game : games) {
            if (game.secrets().isPresent()) {
                Variant<?> last = routes.session().rounds().lastVariant(game);
                options.add(new ChoiceScreen.Option(
                        Message.of(game.id() + ".breaker.name"),
                        Message.of("menu.breaker.about"),
                        () -> routes.example(last),
                        () -> routes.show(new Destination.StartCodebreaker(last))));
            }
        }
        return new ChoiceScreen(
                routes.navigator(),
                Message.of("menu.friends"),
                List.of(Message.of("menu.friends.about")),
                () -> options);
    }

    private static ChoiceScreen.Option option(Routes routes, String key, Game<?> pictured, Runnable action) {
        return new ChoiceScreen.Option(
                Message.of(key),
                Message.of(key + ".about"),
                () -> routes.example(pictured.variants().usual()),
                action);
    }
}

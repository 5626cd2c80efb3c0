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

/** The ways to play with others besides the league: a game code, a challenge, and a match at one keyboard. */
final class FriendsList {
    private FriendsList() {}

    static ChoiceScreen of(Routes routes) {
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

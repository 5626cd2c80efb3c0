package hunch.ui;

import hunch.Cards;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.play.codes.DayCodes;
import java.util.List;
import java.util.stream.IntStream;

/** The league: empty, with a few friends, before the player's own dailies, and with a crowd. */
final class LeagueScenes {
    static final List<Scene> ALL = List.of(
            new Scene("league-empty", LeagueScenes::opened),
            new Scene("league", world -> {
                world.session().settings().changeName("Ola");
                Cards.play(world, Cards.day(world.session().today().minusDays(1), new SeededRandom(7)));
                Cards.play(world, Cards.day(world.session().today(), new SeededRandom(8)));
                return pasted(world, List.of("Aziz", "Marta"), 2).press("Tab");
            }),
            new Scene("league-unplayed", world -> pasted(world, List.of("Aziz", "Marta"), 1)),
            new Scene(
                    "league-crowd",
                    world -> pasted(
                                    world,
                                    IntStream.range(0, 12)
                                            .mapToObj(index -> "W".repeat(1 + 3 * index))
                                            .toList(),
                                    1)
                            .press("Up")),
            new Scene(
                    "league-whose",
                    world -> opened(world)
                            .paste(new DayCodes(World.CATALOG)
                                    .encode(Cards.day(world.session().today(), new SeededRandom(1))))));

    private LeagueScenes() {}

    static Player opened(World world) {
        return Player.atMenu(world).open("menu.friends");
    }

    static Player pasted(World world, List<String> names, int days) {
        return opened(world).paste(Cards.chat(names, world.session().today(), days));
    }
}

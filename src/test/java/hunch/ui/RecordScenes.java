package hunch.ui;

import hunch.World;
import hunch.play.PlaySession;
import java.time.Duration;
import java.util.List;

/** The screens that show what is stored, and the settings. */
final class RecordScenes {
    static final List<Scene> ALL = List.of(
            new Scene("scores", world -> veteran(world).open("menu.scores")),
            new Scene("stats", world -> veteran(world).open("menu.stats")),
            new Scene("stats-dice", world -> veteran(world).open("menu.stats").press("Up")),
            new Scene(
                    "history",
                    world -> veteran(withThrows(world, 6)).open("menu.history").press("Down")),
            new Scene("daily", world -> veteran(world).open("menu.daily").press("Left Up")),
            new Scene("code", world -> Player.atMenu(world).open("menu.code").press("x14k-6j")),
            new Scene(
                    "code-known",
                    world -> Player.atMenu(world).open("menu.code").press("x14k6j1jpq4p")),
            new Scene(
                    "settings",
                    world -> Player.atMenu(world).open("menu.settings").press("Down")));

    private RecordScenes() {}

    private static Player veteran(World world) {
        return Player.atMenu(Veteran.in(world));
    }

    /** A run of single throws on the evening of the 24th. */
    static World withThrows(World world, int count) {
        PlaySession session = world.session();
        world.time.set("2026-12-24T21:30+01:00");
        for (int made = 0; made < count; made++) {
            world.time.pass(Duration.ofSeconds(20));
            World.win(session, session.fresh("dice", "5"));
        }
        return world;
    }
}

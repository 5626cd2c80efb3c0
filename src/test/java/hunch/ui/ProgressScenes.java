package hunch.ui;

import hunch.World;
import hunch.play.PlaySession;
import java.time.Duration;
import java.util.List;

/** The screens that show what is stored, and the settings. */
final class ProgressScenes {
    static final List<Scene> ALL = List.of(
            new Scene("progress", world -> veteran(world).open("menu.progress").press("Home")),
            new Scene("progress-empty", world -> Player.atMenu(world).open("menu.progress")),
            new Scene("stats", world -> veteran(world).open("menu.progress").press("Home Right")),
            new Scene(
                    "stats-dice", world -> veteran(world).open("menu.progress").press("End Right")),
            new Scene(
                    "history",
                    world -> veteran(withThrows(world, 6)).open("menu.progress").press("Left Down")),
            new Scene("today-first", world -> Player.atMenu(world).press("Enter")),
            new Scene("today", world -> veteran(world).open("menu.today")),
            new Scene("today-done", ProgressScenes::dayDone),
            new Scene("share-name", world -> dayDone(world).press("Enter Ola")),
            new Scene(
                    "calendar-forgiven",
                    world -> Player.atMenu(withForgivenDay(world))
                            .open("menu.today")
                            .press("c")),
            new Scene("calendar", world -> veteran(world).open("menu.today").press("Left")),
            new Scene(
                    "code",
                    world -> Player.atMenu(world)
                            .open("menu.friends")
                            .press("m")
                            .open("menu.code")
                            .press("x14k-6j")),
            new Scene(
                    "code-known",
                    world -> Player.atMenu(world)
                            .open("menu.friends")
                            .press("m")
                            .open("menu.code")
                            .press("x14k6j1jpq4p")),
            new Scene(
                    "settings",
                    world -> Player.atMenu(world).open("menu.settings").press("Down")));

    private ProgressScenes() {}

    /** The day's run, from the menu to the finished card, with the Enter that each result offers. */
    static Player dayDone(World world) {
        Player player = Player.atMenu(world)
                .press("Enter Enter 50 Enter 60 Enter 80 Enter 90 Enter 95 Enter 98 Enter")
                .rest();
        player.press("Enter 1122 Enter 3456 Enter 1123 Enter 1323 Enter").rest();
        player.press("Enter " + "Space 1 4 5 Space Space ".repeat(5)).rest();
        String solution = World.winningMove(world.session()
                .dailies()
                .today(World.game("puzzle"))
                .replay()
                .orElseThrow()
                .state());
        return player.press("Enter")
                .waitFor(Duration.ofSeconds(102))
                .press(solution + " Enter")
                .rest()
                .press("Enter");
    }

    private static Player veteran(World world) {
        return Player.atMenu(Veteran.in(world));
    }

    /** Six dailies in a row up to the 22nd, none on the 23rd, and one on the 24th. */
    static World withForgivenDay(World world) {
        for (int day : new int[] {17, 18, 19, 20, 21, 22, 24}) {
            world.time.set("2026-12-" + day + "T12:00+01:00");
            PlaySession session = world.session();
            World.win(session, session.dailies().today(World.game("guess")));
        }
        world.time.set("2026-12-25T12:00+01:00");
        return world;
    }

    /** A run of single throws on the evening of the 24th. */
    static World withThrows(World world, int count) {
        PlaySession session = world.session();
        world.time.set("2026-12-24T21:30+01:00");
        for (int made = 0; made < count; made++) {
            world.time.pass(Duration.ofSeconds(20));
            World.win(session, session.rounds().fresh(World.variant("dice", "5")));
        }
        return world;
    }
}

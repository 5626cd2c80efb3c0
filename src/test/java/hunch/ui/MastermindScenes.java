package hunch.ui;

import hunch.World;
import hunch.core.Setting;
import java.time.Duration;
import java.util.List;

/** Mastermind on every kind of board, from the first peg to the result. */
final class MastermindScenes {
    private static final String NINE_MISSES =
            "5566 Enter 1122 Enter 3344 Enter 2345 Enter 6123 Enter 4321 Enter 1243 Enter 2134 Enter 1324 Enter";

    static final List<Scene> ALL = List.of(
            new Scene("mastermind-start", world -> Player.at(world, "mastermind", "classic")),
            new Scene("mastermind", MastermindScenes::underWay),
            new Scene("mastermind-notes", world -> underWay(world).press("m 4 x 2 Right Space")),
            new Scene(
                    "mastermind-full",
                    world -> known(world).press("F3 " + NINE_MISSES + " 1432 Enter 3214 Enter 1 l 2")),
            new Scene(
                    "mastermind-hard",
                    world -> Player.at(world, "mastermind", "hard", 1).press("11223 Enter 45678 Enter F3 12345")),
            new Scene(
                    "mastermind-widest",
                    world -> Player.at(world, "mastermind", "6x10-12-unique", 1)
                            .press("123456 Enter 789012 Enter 11 Enter")),
            new Scene(
                    "mastermind-smallest",
                    world -> Player.at(world, "mastermind", "2x2-3", 1).press("1")),
            new Scene(
                    "mastermind-won",
                    world -> Player.atDaily(world, "mastermind")
                            .press("1122 Enter 3456 Enter")
                            .waitFor(Duration.ofSeconds(72))
                            .press("1323 Enter")
                            .rest()),
            new Scene("mastermind-codes", world -> underWay(world).press("h")),
            new Scene("mastermind-warning", MastermindScenes::warned),
            new Scene("mastermind-lost", MastermindScenes::lost),
            new Scene("mastermind-help", world -> underWay(world).press("F1")),
            new Scene("mastermind-again", world -> known(world).press("1122 Enter 1122 Enter")),
            new Scene(
                    "mastermind-custom",
                    world -> Player.atMenu(world).press("Down Down Right Right Enter Right Down Right Right")),
            new Scene("give-up", world -> underWay(world).press("n")));

    private MastermindScenes() {}

    private static Player known(World world) {
        return Player.at(world, "mastermind", "classic", World.CODE_1234);
    }

    private static Player underWay(World world) {
        return Player.atDaily(world, "mastermind")
                .press("1122 Enter 3456 Enter 1542 Enter h h h m 5 x 6 x 1 Space Space m")
                .waitFor(Duration.ofSeconds(65))
                .press("13");
    }

    private static Player lost(World world) {
        return known(world)
                .press(NINE_MISSES + " 1432 Enter 3214 Enter 4231 Enter")
                .rest();
    }

    private static Player warned(World world) {
        world.store().settings().set(Setting.WARNINGS, "on");
        return known(world).press("5656 Enter 5111 Enter");
    }
}

package hunch.ui;

import java.time.Duration;
import java.util.List;

/** Single throws and hold mode, with few dice and with many. */
final class DiceScenes {
    static final List<Scene> ALL = List.of(
            new Scene("dice-start", world -> Player.at(world, "dice", "3")),
            new Scene(
                    "dice",
                    world -> Player.at(world, "dice", "5")
                            .press("Space Space Space Space Space")
                            .rest()),
            new Scene(
                    "dice-ten",
                    world -> Player.at(world, "dice", "10", 3)
                            .press("Space Space")
                            .rest()),
            new Scene(
                    "hold",
                    world -> Player.atDaily(world, "dice")
                            .press("Space 1 4 5 Space Space Space Space Space Space")
                            .waitFor(Duration.ofSeconds(34))
                            .press("F3 1")),
            new Scene(
                    "hold-ten",
                    world -> Player.at(world, "dice", "10-hold", 3)
                            .press("Space Space Space Space F3 2 0")
                            .rest()),
            new Scene(
                    "hold-won",
                    world -> Player.atDaily(world, "dice")
                            .press("Space 1 4 5 Space Space ".repeat(5))
                            .rest()));

    private DiceScenes() {}
}

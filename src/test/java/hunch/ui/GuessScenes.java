package hunch.ui;

import hunch.World;
import java.time.Duration;
import java.util.List;

/** Number Guessing, from the choice of a difficulty to the result. */
final class GuessScenes {
    static final List<Scene> ALL = List.of(
            new Scene("guess-choice", world -> Player.atGame(world, "guess")),
            new Scene(
                    "guess-start", world -> Player.at(world, "guess", "medium").press("Up")),
            new Scene(
                    "guess",
                    world -> Player.atDaily(world, "guess")
                            .press("50 Enter F3 62 Enter 100 Enter")
                            .waitFor(Duration.ofSeconds(21))
                            .press("80")),
            new Scene(
                    "guess-won",
                    world -> Player.atDaily(world, "guess")
                            .press("50 Enter 75 Enter F3")
                            .waitFor(Duration.ofSeconds(21))
                            .press("98 Enter")
                            .rest()),
            new Scene(
                    "guess-lost",
                    world -> Player.at(world, "guess", "easy", World.NUMBER_30)
                            .press(
                                    "100 Enter 90 Enter 80 Enter 70 Enter 60 Enter 50 Enter 1 Enter 12 Enter 41 Enter 23 Enter")
                            .rest()));

    private GuessScenes() {}
}

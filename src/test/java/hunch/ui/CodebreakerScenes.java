package hunch.ui;

import hunch.World;
import hunch.play.Destination;
import java.util.List;

/** The computer as the guesser, in both games. */
final class CodebreakerScenes {
    static final List<Scene> ALL = List.of(
            new Scene(
                    "friends",
                    world -> Player.atMenu(world).open("menu.friends").press("m")),
            new Scene("breaker-number", world -> at(world, "guess", "easy").press("Up Enter Down Enter Up")),
            new Scene("breaker-found", world -> at(world, "guess", "easy").press("Up Enter Down Enter = Enter")),
            new Scene(
                    "breaker-code", world -> at(world, "mastermind", "classic").press("10 Enter 02")),
            new Scene(
                    "breaker-widest",
                    world -> at(world, "mastermind", "6x6-12").holdJobs(true).press("21")),
            new Scene(
                    "breaker-contradiction",
                    world -> at(world, "mastermind", "classic").press("00 Enter 00 Enter 00 Enter 6543 Enter")));

    private CodebreakerScenes() {}

    static Player at(World world, String game, String variant) {
        return Player.at(world, new Destination.StartCodebreaker(World.variant(game, variant)));
    }
}

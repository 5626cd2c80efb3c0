package hunch.ui;

import hunch.World;
import hunch.play.Destination;
import hunch.play.PlaySession;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Puzzles from the menu to the end of the proof. */
final class PuzzleScenes {
    static final List<Scene> ALL = List.of(
            new Scene(
                    "puzzle-menu",
                    world -> Player.atMenu(world).click("Level 1").press("Right Right Right Right")),
            new Scene("puzzle-first", world -> at(world, 1)),
            new Scene("puzzle", world -> at(world, 6).press("h h h m 2 x m 41")),
            new Scene("puzzle-hardest", world -> at(world, 10).press("F3")),
            new Scene("puzzle-wrong", world -> at(world, 6).press("1234 Enter").rest()),
            new Scene("puzzle-stats", PuzzleScenes::statistics),
            new Scene(
                    "puzzle-proof",
                    world -> at(world, 7).press("1234 Enter").rest().press("r Right Right Right")));

    private PuzzleScenes() {}

    static Player at(World world, int level) {
        return new Player(
                world,
                session -> new Destination.StartRound(session.rounds()
                        .ladder(World.game("puzzle"))
                        .orElseThrow()
                        .fresh(level)),
                OptionalLong.of(1));
    }

    private static Player statistics(World world) {
        PlaySession session = world.session();
        for (int seconds : List.of(95, 40, 52, 31)) {
            World.win(
                    session,
                    session.rounds()
                            .ladder(World.game("puzzle"))
                            .orElseThrow()
                            .fresh(2)
                            .with(List.of(), seconds * 1000L, Optional.empty()));
        }
        return Player.atMenu(world).open("menu.progress").press("Right");
    }
}

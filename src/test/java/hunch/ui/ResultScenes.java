package hunch.ui;

import hunch.World;
import hunch.play.Destination;
import java.util.List;
import java.util.Optional;

/** The results that the games' own scenes do not reach. */
final class ResultScenes {
    static final List<Scene> ALL = List.of(
            new Scene(
                    "result-perfect",
                    world -> Player.at(world, "guess", "easy", World.NUMBER_30)
                            .press("50 Enter 25 Enter 37 Enter 31 Enter 28 Enter 29 Enter 30 Enter")
                            .rest()),
            new Scene(
                    "result-odds",
                    world -> Player.at(world, "guess", "hard", World.NUMBER_30)
                            .press("50 Enter 25 Enter 30 Enter")
                            .rest()),
            new Scene(
                    "result-hinted",
                    world -> Player.at(world, "mastermind", "classic", World.CODE_3632)
                            .press("1122 Enter F3 1344 Enter 3632 Enter")
                            .rest()),
            new Scene("result-challenge", ResultScenes::challenge));

    private ResultScenes() {}

    private static Player challenge(World world) {
        String code = world.session().friends().challenge(World.variant("mastermind", "classic"), Optional.of("3632"));
        return Player.at(
                        world,
                        new Destination.PlayCode(
                                world.session().codes().decode(code).orElseThrow()))
                .press("1123 Enter 3632 Enter")
                .rest();
    }
}

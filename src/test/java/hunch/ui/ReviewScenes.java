package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;

/** The review of badly played rounds of each game, the analysis board, and the drills. */
final class ReviewScenes {
    static final List<Scene> ALL = List.of(
            new Scene("review", ReviewScenes::mastermind),
            new Scene("review-good", world -> mastermind(world).press("Home")),
            new Scene("review-figures", world -> mastermind(world).press("Tab")),
            new Scene("review-known", world -> mastermind(world).press("Tab Right")),
            new Scene("review-tried", world -> mastermind(world).press("2435 Enter")),
            new Scene("review-trying", world -> mastermind(world).press("24")),
            new Scene("review-whole", world -> mastermind(world).press("Tab End")),
            new Scene(
                    "review-widest",
                    world -> reviewed(world, "mastermind", "6x10-12-unique", 1, "123456 789012 213456 give-up")),
            new Scene("review-guess", world -> reviewed(world, "guess", "medium", World.NUMBER_30, "50 45 10 30")),
            new Scene(
                    "review-dice",
                    world -> reviewed(
                            world,
                            "dice",
                            "5-hold",
                            World.DICE_15225,
                            "throw hold:2345 hold:2345 throw hold:12345 give-up")),
            new Scene(
                    "review-dice-widest",
                    world -> reviewed(world, "dice", "10-hold", 1, "throw hold:123456789 hold:1 give-up")),
            new Scene(
                    "analysis",
                    world -> analysis(world)
                            .press("1122 Enter 1 0 Enter 1344 Enter 0 1 Enter 3526 Enter 1 2 Enter h h")),
            new Scene(
                    "analysis-contradiction",
                    world -> analysis(world).press("1122 Enter 1 0 Enter 1122 Enter 2 0 Enter c Enter")),
            new Scene(
                    "drill",
                    world -> Player.at(world, new Destination.ShowDrills()).press("12")),
            new Scene(
                    "drill-graded",
                    world -> Player.at(world, new Destination.ShowDrills()).press("1111 Enter")),
            new Scene(
                    "drills-done",
                    world -> Player.at(world, new Destination.ShowDrills())
                            .press("1234 Enter Enter ".repeat(5).strip())));

    private ReviewScenes() {}

    static Player mastermind(World world) {
        return reviewed(world, "mastermind", "classic", World.CODE_3632, "1122 1344 1556 3526 3623 3632");
    }

    static Player analysis(World world) {
        return Player.at(world, new Destination.ShowAnalysis(World.variant("mastermind", "classic"), List.of()));
    }

    /** The review of the round that a seed deals first, with these moves. */
    static Player reviewed(World world, String game, String variant, int seed, String moves) {
        PlaySession session = world.session(OptionalLong.of(seed));
        ActiveRound<?> round =
                session.rounds().open(World.game(game), session.rounds().fresh(World.variant(game, variant)));
        Arrays.stream(moves.split(" ", -1))
                .forEach(move -> assertThat(round.move(move).refusal()).isEmpty());
        return Player.at(world, new Destination.ShowReview(round.round()));
    }
}

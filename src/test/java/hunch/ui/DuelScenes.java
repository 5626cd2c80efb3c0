package hunch.ui;

import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.friends.Comparison;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** One round played apart: by a friend, by the coach and by a class. */
final class DuelScenes {
    static final Deal CLASSIC = Results.deal("mastermind", "classic", World.CODE_3632);
    static final String FRIENDS = Results.code(CLASSIC, 95, "1111 2345 hint 3662 3632");

    static final List<Scene> ALL = List.of(
            new Scene("duel-pasted", world -> pasted(world, "Ala: My result is " + FRIENDS)),
            new Scene(
                    "duel-table",
                    world -> pasted(world, FRIENDS)
                            .press("Enter 1123 Enter 2454 Enter 3636 Enter 3532 Enter 3632 Enter")
                            .rest()
                            .press("Enter")),
            new Scene(
                    "duel-coach-dice",
                    world -> Player.at(world, "dice", "10-hold", 1)
                            .press("Space ".repeat(15).strip())
                            .rest()
                            .press("c")),
            new Scene(
                    "duel-class",
                    world -> group(
                            world,
                            IntStream.range(0, 30)
                                    .mapToObj(seed -> Results.human(CLASSIC, new SeededRandom(seed)))
                                    .toList())),
            new Scene(
                    "duel-unplayed-daily",
                    world -> group(
                            world,
                            IntStream.range(0, 5)
                                    .mapToObj(seed -> Results.human(
                                            Deal.daily(
                                                    World.game("mastermind"),
                                                    world.session().today()),
                                            new SeededRandom(seed)))
                                    .toList())),
            new Scene("duel-widest", world -> randomGroup(world, Results.deal("mastermind", "6x3-12", 1))),
            new Scene("duel-puzzle", world -> {
                Deal deal = Results.deal("puzzle", "4x6", 1);
                String answer = World.winningMove(
                        Replay.start(deal.variant(), deal.seed()).state());
                return group(
                        world,
                        List.of(
                                Results.round(deal, 20, "1111"),
                                Results.round(deal, 200, answer),
                                Results.round(deal, 75, "hint " + answer)));
            }));

    private DuelScenes() {}

    static Player pasted(World world, String text) {
        return Player.atMenu(world)
                .open("menu.friends")
                .press("m")
                .open("menu.code")
                .paste(text);
    }

    private static Player randomGroup(World world, Deal deal) {
        return group(
                world,
                IntStream.range(0, 3)
                        .mapToObj(seed -> Results.random(deal, new SeededRandom(seed)))
                        .toList());
    }

    private static Player group(World world, List<Round> rounds) {
        List<String> names = new ArrayList<>(Collections.nCopies(rounds.size(), ""));
        names.set(0, "Ala");
        names.set(1, "W".repeat(40));
        List<Comparison.Player> players = IntStream.range(0, rounds.size())
                .mapToObj(index -> new Comparison.Player(Comparison.nameAmong(names, index), rounds.get(index)))
                .toList();
        return Player.at(
                world,
                session ->
                        new Destination.ShowTable(session.duels().group(players).orElseThrow()));
    }
}

package hunch.ui;

import hunch.World;
import hunch.play.Destination;
import hunch.play.friends.MatchPlan;
import java.util.List;

/** Challenges, and matches from the names to the table. */
final class MatchScenes {
    private static final List<String> SIX = List.of("Ala", "", "Wwwwwwwwwwwwww", "名前です", "Ala", "Oʻtkir");

    static final List<Scene> ALL = List.of(
            new Scene(
                    "challenge",
                    world -> Player.atMenu(world)
                            .open("menu.friends")
                            .press("m")
                            .open("menu.challenge")
                            .press("Right 363")),
            new Scene(
                    "match-setup",
                    world -> Player.at(world, new Destination.AskPlayers(World.variant("mastermind", "classic"), 1))
                            .press("Up Ben Up Ala")),
            new Scene(
                    "match-secret",
                    world -> start(world, "mastermind", "6x10-12", SIX).press("12")),
            new Scene(
                    "match-round", world -> two(world, "mastermind", "classic").press("1234 Enter 1122 Enter 34")),
            new Scene(
                    "match-dice",
                    world -> start(world, "dice", "5", SIX)
                            .press(turns(8) + " Space")
                            .rest()),
            new Scene("match-table", MatchScenes::finished),
            new Scene(
                    "match-table-six",
                    world -> start(world, "guess", "hard", SIX)
                            .press("9 Enter 50 Enter 9 Enter Enter ".repeat(6).strip())));

    private MatchScenes() {}

    static Player start(World world, String game, String variant, List<String> names) {
        Player player = Player.atMenu(world);
        player.routes().show(new Destination.StartMatch(new MatchPlan(World.variant(game, variant), names, 1)));
        return player.rest();
    }

    static Player two(World world, String game, String variant) {
        return start(world, game, variant, List.of("Ala", "Ben"));
    }

    /** Each throws three times, holding nothing, and hands over. */
    static String turns(int count) {
        return "Space Space Space Space ".repeat(count).strip();
    }

    static Player finished(World world) {
        return two(world, "mastermind", "classic")
                .press("1234 Enter 1111 Enter 1234 Enter Enter 3632 Enter 1123 Enter 2454 Enter 3632 Enter Enter");
    }
}

package hunch.tui;

import hunch.World;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.core.SeededRandom;
import hunch.play.ActiveRound;
import hunch.play.PlaySession;
import hunch.play.Request;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** Every screen in a telling state. The golden screens, the checks of fit and the manual's pictures all use these. */
public enum Scene {
    MENU(world -> Player.atMenu(world).press("Down")),
    MENU_RETURNING(world -> Player.atMenu(veteran(world))),
    MENU_HELP(world -> Player.atMenu(world).press("?")),
    GUESS_CHOICE(world -> new Player(world, new Request.Rounds("guess", List.of()), OptionalLong.empty())),
    GUESS_START(world -> Player.at(world, "guess", "easy")),
    GUESS(world -> daily(world, "guess")
            .press("50 Enter 75 Enter h 88 Enter h")
            .waitFor(Duration.ofSeconds(21))
            .press("94")),
    GUESS_HINTS(world -> Player.at(world, "guess", "medium", World.NUMBER_30).press("h h h h 101 Enter")),
    GUESS_WON(world -> daily(world, "guess")
            .press("50 Enter 75 Enter h")
            .waitFor(Duration.ofSeconds(21))
            .press("98 Enter")),
    GUESS_LOST(world -> Player.at(world, "guess", "hard", World.NUMBER_30).press("50 Enter 25 Enter 37 Enter")),
    GUESS_REVIEW(world ->
            Player.at(world, "guess", "medium", World.NUMBER_30).press("50 Enter h 17 Enter 70 Enter 30 Enter r")),
    GUESS_HELP(world -> Player.at(world, "guess", "easy").press("?")),
    MASTERMIND_START(world -> Player.at(world, "mastermind", "classic")),
    MASTERMIND(world -> daily(world, "mastermind")
            .press("1122 Enter 3456 Enter 1542 Enter h h")
            .waitFor(Duration.ofSeconds(65))
            .press("13")),
    MASTERMIND_HARD(world -> Player.at(world, "mastermind", "hard", 1).press("11223 Enter 45678 Enter h h h 12345")),
    MASTERMIND_WIDEST(
            world -> Player.at(world, "mastermind", "6x10-12-unique", 1).press("123456 Enter 789012 Enter 11 Enter")),
    MASTERMIND_WON(world -> daily(world, "mastermind")
            .press("1122 Enter 3456 Enter")
            .waitFor(Duration.ofSeconds(72))
            .press("1323 Enter")),
    MASTERMIND_LOST(
            world -> Player.at(world, "mastermind", "classic", World.CODE_1234).press("5566 Enter ".repeat(12))),
    MASTERMIND_HELP(world -> Player.at(world, "mastermind", "hard").press("F1")),
    MASTERMIND_CUSTOM(world -> Player.atMenu(world).press("Down Right Right Enter Right Right Down Right Right")),
    REVIEW(world ->
            daily(world, "mastermind").press("1111 Enter 1234 Enter 1256 Enter 1342 Enter 1423 Enter 1323 Enter r")),
    REVIEW_LONG(world -> MASTERMIND_LOST.stage(world).press("r Down Down Down Down Down Down Down Down")),
    REVIEW_WIDEST(world -> Player.at(world, "mastermind", "6x10-1", 1).press("112233 Enter r")),
    REVIEW_HELP(world -> REVIEW.stage(world).press("?")),
    SHARE(world -> MASTERMIND_LOST.stage(world).press("s")),
    GIVE_UP(world -> MASTERMIND.stage(world).press("n")),
    CONTINUE(world -> new Player(veteran(world), new Request.Rounds("mastermind", List.of()), OptionalLong.empty())),
    DICE_START(world -> Player.at(world, "dice", "5")),
    DICE(world -> settled(Player.at(world, "dice", "5").press("Space Space Space Space Space"))),
    DICE_TEN(world -> settled(Player.at(world, "dice", "10", 3).press("Space Space"))),
    HOLD_START(world -> settled(daily(world, "dice").press("Space"))),
    HOLD(world -> daily(world, "dice")
            .press("Space 1 4 5 Space Space Space Space Space Space")
            .waitFor(Duration.ofSeconds(34))
            .press("h 1")),
    HOLD_TEN(world -> settled(Player.at(world, "dice", "10-hold", 3).press("Space Space Space Space h 2 0"))),
    HOLD_WON(world -> settled(daily(world, "dice").press("Space 1 4 5 Space Space ".repeat(5)))),
    HOLD_REVIEW(
            world -> Player.at(world, "dice", "10-hold", 3).press("Space 123456789 Space 1 Space ".repeat(5) + "r")),
    HOLD_HELP(world -> HOLD.stage(world).press("?")),
    BREAKER_CHOICE(world -> Player.atMenu(world).open("menu.breaker")),
    BREAKER_NUMBER(world -> breaker(world, "guess", "easy").press("Up Enter Down Enter Up")),
    BREAKER_CODE(world -> breaker(world, "mastermind", "classic").press("10 Enter 02")),
    BREAKER_WIDEST(world -> breaker(world, "mastermind", "6x6-12")),
    BREAKER_CONTRADICTION(
            world -> breaker(world, "mastermind", "classic").press("00 Enter 00 Enter 00 Enter 6543 Enter")),
    DAILY(world -> Player.atMenu(veteran(world)).open("menu.daily")),
    CODE(world -> Player.atMenu(world).open("menu.code").press("2ge1-96g0-nyn2 Enter")),
    SCORES(world -> Player.atMenu(veteran(world)).open("menu.scores")),
    STATS(world -> Player.atMenu(veteran(world)).open("menu.stats")),
    STATS_DICE(world -> STATS.stage(world).press("Left")),
    HISTORY(world -> Player.atMenu(veteran(world)).open("menu.history").press("Down")),
    SETTINGS(world -> Player.atMenu(world).open("menu.settings").press("Down"));

    private final Function<World, Player> staging;

    Scene(Function<World, Player> staging) {
        this.staging = staging;
    }

    public Player stage(World world) {
        return staging.apply(world);
    }

    public String fileName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static Player daily(World world, String game) {
        return new Player(world, new Request.Daily(Optional.of(game)), OptionalLong.empty());
    }

    private static Player breaker(World world, String game, String variant) {
        return new Player(world, new Request.RolesSwapped(game, variant), OptionalLong.empty());
    }

    private static Player settled(Player player) {
        return player.waitFor(Duration.ofSeconds(1));
    }

    /** Twelve days of a player who gets better at Number Guessing, and who left a Mastermind round open. */
    private static World veteran(World world) {
        PlaySession session = world.session();
        SeededRandom random = new SeededRandom(9);
        for (int day = 14; day <= 25; day++) {
            world.time.set("2026-12-" + day + "T12:00+01:00");
            if (day != 18) {
                play(world, World.CATALOG.kit("guess"), session.dailies().today("guess"), (27 - day) / 4, random);
            }
            if (day % 4 == 0) {
                World.win(session, session.dailies().today("dice"));
            }
        }
        play(world, World.CATALOG.kit("mastermind"), session.fresh("mastermind", "4x5-10-unique"), 2, random);
        session.open(World.CATALOG.kit("mastermind"), session.fresh("mastermind", "classic"))
                .move("1122");
        return world;
    }

    private static <S> void play(World world, GameKit<S> kit, Round round, int carelessMoves, SeededRandom random) {
        ActiveRound<S> play = world.session().open(kit, round);
        play.startClock();
        for (int move = 0; !play.over(); move++) {
            world.time.pass(Duration.ofSeconds(4));
            play.move(
                    move < carelessMoves
                            ? World.anyMove(play.state(), random)
                            : kit.coach().bestMove(play.state()));
        }
    }
}

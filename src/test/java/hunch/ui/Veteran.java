package hunch.ui;

import hunch.World;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.core.SeededRandom;
import hunch.play.ActiveRound;
import hunch.play.PlaySession;
import java.time.Duration;

/** A player with a past, for the screens that show one. */
public final class Veteran {
    private Veteran() {}

    /** Twelve days of a player who gets better at Number Guessing, and who left a Mastermind round open. */
    public static World in(World world) {
        PlaySession session = world.session();
        SeededRandom random = new SeededRandom(9);
        for (int day = 14; day <= 25; day++) {
            world.time.set("2026-12-" + day + "T12:00+01:00");
            if (day != 18) {
                play(
                        world,
                        session,
                        World.CATALOG.kit("guess"),
                        session.dailies().today("guess"),
                        (27 - day) / 4,
                        random);
            }
            if (day % 4 == 0) {
                World.win(session, session.dailies().today("dice"));
            }
        }
        play(world, session, World.CATALOG.kit("mastermind"), session.fresh("mastermind", "4x5-10-unique"), 2, random);
        ActiveRound<?> open = session.open(World.CATALOG.kit("mastermind"), session.fresh("mastermind", "classic"));
        open.move("1122");
        open.move("3415");
        return world;
    }

    private static <S> void play(
            World world, PlaySession session, GameKit<S> kit, Round round, int carelessMoves, SeededRandom random) {
        ActiveRound<S> play = session.open(kit, round);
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

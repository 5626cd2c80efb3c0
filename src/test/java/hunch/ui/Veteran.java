package hunch.ui;

import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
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
                        World.game("guess"),
                        session.dailies().today(World.game("guess")),
                        (27 - day) / 4,
                        random);
            }
            if (day % 4 == 0) {
                World.win(session, session.dailies().today(World.game("dice")));
            }
        }
        play(
                world,
                session,
                World.game("mastermind"),
                session.rounds().fresh(World.variant("mastermind", "4x5-10-unique")),
                2,
                random);
        ActiveRound<?> open = session.rounds()
                .open(World.game("mastermind"), session.rounds().fresh(World.variant("mastermind", "classic")));
        open.move("1122");
        open.move("3415");
        return world;
    }

    private static <S extends State<S>> void play(
            World world, PlaySession session, Game<S> game, Round round, int carelessMoves, SeededRandom random) {
        ActiveRound<S> play = session.rounds().open(game, round);
        play.startClock();
        for (int move = 0; !play.over(); move++) {
            world.time.pass(Duration.ofSeconds(4));
            play.move(
                    move < carelessMoves
                            ? World.anyMove(play.state(), random)
                            : game.coach().orElseThrow().study(play.state()).best());
        }
    }
}

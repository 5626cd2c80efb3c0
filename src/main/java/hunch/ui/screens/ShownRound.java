package hunch.ui.screens;

import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.review.Square;
import hunch.ui.Animation;
import java.util.List;
import java.util.Set;

/** The round on screen, as a game's {@link PlayArea} sees it. An area reads the round here, and never plays a move. */
public interface ShownRound<S extends State<S>> {
    Routes routes();

    Game<S> game();

    Round round();

    S state();

    boolean over();

    /** Returns whether the round has begun and not ended. */
    boolean underWay();

    /** Returns false in a match, which has no hints and keeps the score itself. */
    boolean offersHints();

    /** Returns whether a hint for the present position is in sight. */
    boolean showsHint();

    /** Returns the rows that the newest hint reads, counted from 0. */
    Set<Integer> litRows();

    /** Returns the time for the corner of the board's frame, or nothing while the player hides the timer. */
    String clock();

    /** Returns the animation that starts with the round's last move. */
    Animation finale();

    /** Returns the squares of a finished round that have turned over so far. */
    List<Square> squares();

    /** Replaces a finished round with a new one of the same variant, in the same area. */
    void startNextRound();
}

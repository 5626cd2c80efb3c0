package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Codebreaker;
import hunch.core.Message;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/** A game's own part of the screen on which the computer guesses. */
public interface BreakerBoard {
    /**
     * What there is to show.
     *
     * @param guess the new guess that waits for its answer
     * @param marked the exchange that the player points to, or corrects
     * @param onExchange what a click on an exchange does, by its place
     */
    record Sight(
            List<Codebreaker.Exchange> exchanges, Optional<String> guess, OptionalInt marked, IntConsumer onExchange) {}

    /** What the player is to think of. */
    Message rules();

    AnswerPicker picker();

    /** A guess as a detail of a message, so that the game's view can draw it. */
    Object detail(String guess);

    /** The width for the column beside the board, 36 or more. */
    int sideWidth(TerminalSize room);

    /** The main picture, 20 rows or more. */
    Component board(Sight sight);

    /** What stands under the question, in a frame of 9 rows or more. */
    Frame companion(Sight sight);
}

package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Codebreaker;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;

/** A game's own part of the screen on which the computer guesses. */
public interface CodebreakerBoard {
    /**
     * What there is to show.
     *
     * @param guess the new guess that waits for its answer
     * @param marked the exchange that the player points to, or corrects
     * @param onExchange what a click on an exchange does, by its place
     */
    record Position(
            List<Codebreaker.Exchange> exchanges, Optional<String> guess, OptionalInt marked, IntConsumer onExchange) {}

    /** The editor in which the player gives the answer to a guess. It needs 34×7. */
    Editor answerEditor();

    /** The main picture, 20 rows or more. */
    Component board(Position position);

    /** What stands under the question, in a frame of 9 rows or more. */
    Frame companion(Position position);
}

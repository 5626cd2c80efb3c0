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
     * The state of a codebreaker round, as the board draws it.
     *
     * @param guess the new guess that waits for its answer
     * @param marked the index of the exchange that the player has selected or is correcting
     * @param onExchange called with the index of an exchange that is clicked
     */
    record Position(
            List<Codebreaker.Exchange> exchanges, Optional<String> guess, OptionalInt marked, IntConsumer onExchange) {}

    /** Returns the editor in which the player answers a guess. It must fit in 34×7 cells. */
    Editor answerEditor();

    /** Builds the main picture of the guesses, which gets at least 20 rows. */
    Component board(Position position);

    /** Builds the panel under the question, which gets at least 9 rows. */
    Frame companion(Position position);
}

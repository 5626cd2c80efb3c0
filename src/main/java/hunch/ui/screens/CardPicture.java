package hunch.ui.screens;

import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.Optional;
import java.util.function.Consumer;

/** The picture on a card: the move that was played, and the better move if the card names one. */
public record CardPicture(int rows, Consumer<Pen> painting) {

    /**
     * The moves to draw.
     *
     * @param label says whose the played move is
     */
    public record Subject<S>(S state, String move, Optional<String> better, Line label, Line betterLabel) {

        /** Returns the columns that the labels take, with a gap after them. */
        public int labelColumns() {
            return Math.max(label.width(), betterLabel.width()) + 1;
        }
    }
}

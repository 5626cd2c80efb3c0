package hunch.ui.screens;

import hunch.base.Message;
import hunch.core.State;
import hunch.review.MoveReport;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A game's own pictures in the review. */
public interface ReviewView<S extends State<S>> {
    /** Returns alternative drawings of a move and its answer for a table row, from the widest to the narrowest. */
    default List<Line> row(Appearance appearance, S before, String move, S after) {
        return List.of(appearance.line(Message.of("labelled", before.describe(move), after.lastAnswer()), Ink.TEXT));
    }

    /** Returns the secret to show beside the moves, if the game has one. */
    default Optional<Message> secret(S state) {
        return Optional.empty();
    }

    /** Returns the legend that explains the rows, shown in a game without a secret. */
    default Line legend(Appearance appearance) {
        return Line.EMPTY;
    }

    /**
     * Returns a painter of what the player knew before a move, for 32×10 cells or more. This method may be slow, but
     * the painter must be quick.
     */
    default Consumer<Pen> known(Appearance appearance, MoveReport<S> report) {
        return new TextBlock(report.known().stream()
                .map(fact -> appearance.line(fact, Ink.TEXT))
                .toList())::paint;
    }
}

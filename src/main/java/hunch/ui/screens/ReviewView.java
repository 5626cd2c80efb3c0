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
    /** A move and what it brought, for a row of the table: the fullest form first, and then narrower ones. */
    default List<Line> row(Appearance appearance, S before, String move, S after) {
        return List.of(appearance.line(Message.of("labelled", before.describe(move), after.lastAnswer()), Ink.TEXT));
    }

    /** The secret, to show beside the moves. */
    default Optional<Message> secret(S state) {
        return Optional.empty();
    }

    /** How to read the rows, for a game without a secret. */
    default Line legend(Appearance appearance) {
        return Line.EMPTY;
    }

    /** Paints what was known before a move, in 32×10 or more. Getting ready may take a while; painting must not. */
    default Consumer<Pen> known(Appearance appearance, MoveReport<S> report) {
        return new TextBlock(report.known().stream()
                .map(fact -> appearance.line(fact, Ink.TEXT))
                .toList())::paint;
    }
}

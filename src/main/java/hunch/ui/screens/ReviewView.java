package hunch.ui.screens;

import hunch.core.Message;
import hunch.review.MoveStudy;
import hunch.ui.style.Appearance;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A game's own pictures in the review. */
public interface ReviewView<S> {
    /** A move and what it brought, for a row of the table: the fullest form first, and then narrower ones. */
    List<Line> row(Appearance appearance, S before, String move, S after);

    /** The secret, to show beside the moves. */
    default Optional<Message> secret(S state) {
        return Optional.empty();
    }

    /** How to read the rows, for a game without a secret. */
    default Line legend(Appearance appearance) {
        return Line.EMPTY;
    }

    /** Paints what was known before a move, in 32×10 or more. Getting ready may take a while; painting must not. */
    Consumer<Pen> known(Appearance appearance, MoveStudy<S> study);

    /** The digits with which another move is typed here, each with its picture. */
    Map<Character, Line> digits(Appearance appearance, S state);
}

package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.State;
import hunch.review.MoveReport;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A game's own pictures in the review. */
public interface ReviewView<S extends State<S>> {
    /** Draws a finished round's board with its marks, in 36×10 cells or more. By default each move stands in words. */
    default Component board(Appearance appearance, Replay<S> replay, MoveMarks marks) {
        List<Line> lines = new ArrayList<>();
        for (int index : replay.playIndexes()) {
            int move = lines.size();
            Line played = Lists.last(row(
                    appearance, replay.stateBefore(index), replay.moves().get(index), replay.stateBefore(index + 1)));
            lines.add(marks.margin(move, (move + 1) + " ").plus(played).plus(marks.square(move, appearance.palette())));
        }
        return new TextBlock(lines);
    }

    /** Returns the pictures for a card that is {@code width} columns wide, the largest first. By default they are words. */
    default List<CardPicture> cardPictures(Appearance appearance, CardPicture.Subject<S> subject, int width) {
        BiFunction<Line, String, Line> labelled = (label, move) -> label.padded(subject.labelColumns())
                .plus(appearance.line(subject.state().describe(move), Ink.TEXT));
        List<Line> lines = new ArrayList<>(List.of(labelled.apply(subject.label(), subject.move())));
        subject.better().ifPresent(better -> lines.add(labelled.apply(subject.betterLabel(), better)));
        TextBlock words = new TextBlock(lines);
        return List.of(new CardPicture(words.rowsAt(width), words::paint));
    }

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

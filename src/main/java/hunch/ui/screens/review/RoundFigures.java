package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.review.Grade;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.text.review.ReviewWording;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.BarChart;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;

/** The review's panels for the round as a whole: a summary in words, the accuracy, and the count of each grade. */
final class RoundFigures {
    private RoundFigures() {}

    static Component of(Appearance appearance, Review review, TerminalSize room) {
        List<Line> text = new ArrayList<>();
        text.add(Line.of(appearance.words().say(ReviewWording.sum(review)), Ink.STRONG));
        text.add(Line.EMPTY);
        text.add(appearance
                .line(Message.of("review.par"), Ink.DIM)
                .plus(" ", Ink.DIM)
                .plus(appearance.line(ReviewWording.legend(review.measure()), Ink.DIM)));
        Frame sum = new Frame(appearance.words().say("review.sum"), new TextBlock(text));
        if (review.moves().stream().allMatch(PlayedMove::forced)) {
            return sum;
        }
        Frame grades = new Frame(
                appearance.words().say("review.grades"), Widget.of(pen -> paintGrades(pen, appearance, review)));
        return row(grow(sum), wide(Math.max(36, room.getColumns() / 3), grades));
    }

    private static void paintGrades(Pen pen, Appearance appearance, Review review) {
        List<BarChart.Bar> bars = new ArrayList<>();
        for (Grade grade : Grade.values()) {
            long moves = review.moves().stream()
                    .filter(played -> !played.forced() && played.graded().shownGrade() == grade)
                    .count();
            bars.add(new BarChart.Bar(
                    appearance.line(grade.message(), Ink.TEXT),
                    (double) moves,
                    MoveTable.ink(grade),
                    Line.of(Long.toString(moves), Ink.DIM)));
        }
        review.accuracy().ifPresent(accuracy -> {
            pen.text(
                    0, 0, appearance.line(Message.of("review.accuracy", ReviewWording.accuracy(accuracy)), Ink.STRONG));
            pen.text(0, 1, BarChart.gauge(accuracy / 100, pen.width(), Ink.GOOD));
        });
        new BarChart(bars).paint(pen.from(0, review.accuracy().isPresent() ? 3 : 0));
    }
}

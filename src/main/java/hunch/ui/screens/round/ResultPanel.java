package hunch.ui.screens.round;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.gui2.Button;
import hunch.base.Message;
import hunch.core.State;
import hunch.play.round.RoundEnding;
import hunch.review.Square;
import hunch.ui.Animation;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GradeSquares;
import hunch.ui.style.Glyphs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Blocks;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.LargeNumber;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows how a round ended: the outcome, the squares, a few short lines, and the button that leads on. */
public final class ResultPanel {
    private static final int WIDEST = 48;
    private static final int SQUARE_COLUMNS = 5;
    private static final int SQUARE_ROWS = 3;

    private final HunchWindow window;
    private final RoundEnding ending;
    private final State<?> state;
    private final List<Sentence> sentences = new ArrayList<>();
    private final Button next;
    private Optional<Turning> squares = Optional.empty();

    private record Sentence(List<Line> text, int rows) {}

    /** A round's squares, of which the first {@code turned} show their colour. */
    private record Turning(List<Square> all, int turned) {}

    /** Creates the panel. Its button does what Enter does. */
    public ResultPanel(RoundScreen<?> window, RoundEnding ending, Message nextLabel, Runnable goOn) {
        this.window = window;
        this.ending = ending;
        this.state = window.state();
        this.next = Controls.button(window.say(nextLabel), true, goOn);
    }

    /** Adds a sentence under the squares. */
    public ResultPanel add(Message sentence, Ink ink) {
        return add(Optional.of(sentence), ink, 1);
    }

    /** Adds a sentence, or keeps {@code rows} free for one that the coach is still working on. */
    ResultPanel add(Optional<Message> sentence, Ink ink, int rows) {
        sentences.add(new Sentence(
                sentence.map(known -> window.line(known, ink)).stream().toList(), rows));
        return this;
    }

    /** Adds the squares. An empty list keeps their place free. */
    void addSquares(List<Square> all, int turned) {
        squares = Optional.of(new Turning(all, turned));
    }

    Button button() {
        return next;
    }

    /** Builds the frame. {@code confetti} falls while it runs, and {@code largeScore} asks for the score in large digits. */
    Frame framed(Animation confetti, boolean largeScore) {
        Widget content = Widget.of(pen -> {
            Confetti.paint(pen, confetti);
            int width = Math.min(WIDEST, pen.width());
            boolean crowned =
                    largeScore && ending.round().won() && pen.palette().glyphs() != Glyphs.ASCII;
            Stream.of(layout(width, crowned, true), layout(width, false, true))
                    .filter(layout -> layout.rowsWithGaps() <= pen.height())
                    .findFirst()
                    .orElseGet(() -> layout(width, false, false))
                    .paint(pen);
        });
        return new Frame(window.say("end.title"), column(grow(content), Controls.centred(List.of(next))))
                .tinted(Ink.ACCENT);
    }

    private Blocks layout(int width, boolean largeScore, boolean largeSquares) {
        Blocks blocks = new Blocks(width);
        if (largeScore) {
            blocks.add(
                    LargeNumber.ROWS,
                    pen -> LargeNumber.paint(pen, state.score(), ending.newBest() ? Ink.ACCENT : Ink.GOOD));
        }
        blocks.addCentred(outcome(), 1);
        squares.ifPresent(turning -> addSquares(blocks, turning, width, largeSquares));
        sentences.forEach(sentence -> blocks.addCentred(sentence.text(), sentence.rows()));
        return blocks;
    }

    /** Gives a win's opening exclamation, such as "Congratulations!", a line and a colour of its own. */
    private List<Line> outcome() {
        if (!ending.round().won()) {
            return List.of(window.line(state.result(), Ink.STRONG));
        }
        String[] parts = window.say(state.result()).split("(?<=!) ", 2);
        Line first = Line.of(parts[0], Ink.GOOD);
        return parts.length == 1 ? List.of(first) : List.of(first, Line.of(parts[1], Ink.STRONG));
    }

    private static void addSquares(Blocks blocks, Turning squares, int width, boolean large) {
        int count = squares.all().size();
        int columns = large ? SQUARE_COLUMNS : 3;
        int rows = large ? SQUARE_ROWS : 1;
        int lanes = Math.max(1, (count + width / columns - 1) / (width / columns));
        int perLane = Math.max(1, (count + lanes - 1) / lanes);
        blocks.add(lanes * rows, pen -> {
            for (int place = 0; place < count; place++) {
                int lane = place / perLane;
                int left = (width - Math.min(perLane, count - lane * perLane) * columns) / 2;
                Pen cell = pen.area(left + place % perLane * columns, lane * rows, columns, rows);
                Square square = squares.all().get(place);
                boolean turned = place < squares.turned();
                Shapes.chip(cell, turned ? GradeSquares.ink(square) : Ink.COVER, turned ? square.sign() : " ");
            }
        });
    }
}

package hunch.games.guess.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.games.guess.Attempt;
import hunch.games.mastermind.solver.Position;
import hunch.ui.HunchWindow;
import hunch.ui.screens.CodebreakerBoard;
import hunch.ui.screens.Editor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The display for a round in which the computer guesses the player's number: the grid of numbers and the list of the
 * player's answers.
 */
final class NumberCodebreakerBoard implements CodebreakerBoard {
    private static final int USUAL_GUESSES = 7;

    private final HunchWindow window;
    private final ComparisonPicker picker;

    NumberCodebreakerBoard(HunchWindow window, Function<String, Result<String>> readAnswer) {
        this.window = window;
        this.picker = new ComparisonPicker(window, readAnswer);
    }

    @Override
    public Editor answerEditor() {
        return picker;
    }

    private static List<Attempt> attempts(Position position) {
        return position.exchanges().stream().map(Attempt::of).toList();
    }

    @Override
    public Component board(Position position) {
        List<Attempt> attempts = attempts(position);
        OptionalInt guess = position.marked().isPresent()
                ? OptionalInt.of(attempts.get(position.marked().getAsInt()).guess())
                : WholeNumber.parse(position.guess().orElse(""));
        return new NumberField(attempts).cursor(guess);
    }

    @Override
    public Frame companion(Position position) {
        Component inside = position.exchanges().isEmpty()
                ? new TextBlock(window.line(Message.of("guess.breaker.rules"), Ink.TEXT)).inTheMiddle()
                : Widget.of(pen -> paintAnswers(pen, position));
        return new Frame(window.say("breaker.panel.answers"), inside);
    }

    private void paintAnswers(Pen pen, Position position) {
        List<Attempt> attempts = attempts(position);
        int pitch = AttemptRows.pitch(pen.height(), Math.max(USUAL_GUESSES, attempts.size()));
        int shown = Math.min(attempts.size(), pen.height() / pitch);
        int first = Math.min(attempts.size() - shown, position.marked().orElse(attempts.size()));
        for (int row = 0; row < shown; row++) {
            int index = first + row;
            boolean marked = position.marked().equals(OptionalInt.of(index));
            Pen rows = pen.rows(row * pitch, pitch);
            AttemptRows.paintNumber(rows, index, marked);
            AttemptRows.paintLast(
                    rows, window.appearance(), attempts.subList(0, index + 1), marked ? Ink.ACCENT : Ink.TEXT);
            rows.onClick(() -> position.onExchange().accept(index));
        }
    }
}

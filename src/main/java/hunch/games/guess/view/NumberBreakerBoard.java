package hunch.games.guess.view;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.Message;
import hunch.core.WholeNumber;
import hunch.games.guess.Attempt;
import hunch.ui.HunchWindow;
import hunch.ui.screens.AnswerPicker;
import hunch.ui.screens.BreakerBoard;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.OptionalInt;

/** The field in which the computer closes in on the player's number, and the list of the player's answers. */
final class NumberBreakerBoard implements BreakerBoard {
    private static final int USUAL_GUESSES = 7;

    private final HunchWindow window;
    private final ComparisonPicker picker;

    NumberBreakerBoard(HunchWindow window) {
        this.window = window;
        this.picker = new ComparisonPicker(window);
    }

    @Override
    public Message rules() {
        return Message.of("guess.breaker.rules");
    }

    @Override
    public AnswerPicker picker() {
        return picker;
    }

    @Override
    public Object detail(String guess) {
        return guess;
    }

    private static List<Attempt> attempts(Sight sight) {
        return sight.exchanges().stream().map(Attempt::of).toList();
    }

    @Override
    public int sideWidth(TerminalSize room) {
        return GuessArea.sideWidth(room);
    }

    @Override
    public Component board(Sight sight) {
        List<Attempt> attempts = attempts(sight);
        OptionalInt guess = sight.marked().isPresent()
                ? OptionalInt.of(attempts.get(sight.marked().getAsInt()).guess())
                : WholeNumber.parse(sight.guess().orElse(""));
        return new NumberField(attempts).cursor(guess);
    }

    @Override
    public Frame companion(Sight sight) {
        Component inside = sight.exchanges().isEmpty()
                ? new TextBlock(window.line(rules(), Ink.TEXT)).inTheMiddle()
                : Widget.of(pen -> paintAnswers(pen, sight));
        return new Frame(window.say("breaker.panel.answers"), inside);
    }

    private void paintAnswers(Pen pen, Sight sight) {
        List<Attempt> attempts = attempts(sight);
        int pitch = AttemptRows.pitch(pen.height(), Math.max(USUAL_GUESSES, attempts.size()));
        int shown = Math.min(attempts.size(), pen.height() / pitch);
        int first = Math.min(attempts.size() - shown, sight.marked().orElse(attempts.size()));
        for (int row = 0; row < shown; row++) {
            int index = first + row;
            boolean marked = sight.marked().equals(OptionalInt.of(index));
            Pen rows = pen.rows(row * pitch, pitch);
            AttemptRows.paintNumber(rows, index, marked);
            AttemptRows.paintLast(
                    rows, window.appearance(), attempts.subList(0, index + 1), marked ? Ink.ACCENT : Ink.TEXT);
            rows.onClick(() -> sight.onExchange().accept(index));
        }
    }
}

package hunch.games.mastermind.view.board;

import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.view.typing.FeedbackReader;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.Optional;

/**
 * The editor for an answer: a grid of every possible answer, with the blacks down the side and the whites across. The
 * player chooses with two digits, the arrow keys or the mouse.
 */
public final class KeyPegPicker extends Editor {
    private static final int DIGITS_WIDTH = 4;

    private final Widget widget = Widget.of(this::paint);
    private final int pegs;
    private Optional<Feedback> chosen = Optional.empty();
    private boolean blacksTyped;

    public KeyPegPicker(HunchWindow window, int pegs) {
        super(window, typed -> FeedbackReader.readPossible(pegs, typed).map(Feedback::toString));
        this.pegs = pegs;
    }

    public Optional<Feedback> chosen() {
        return chosen;
    }

    @Override
    public Result<String> move() {
        return chosen.map(keys -> Result.accept(keys.toString())).orElse(Result.reject("breaker.refuse.unanswered"));
    }

    @Override
    public Component component() {
        return widget;
    }

    @Override
    public Interactable focus() {
        return widget;
    }

    @Override
    public void set(String answer) {
        point(Feedback.parse(answer));
    }

    @Override
    public void clear() {
        chosen = Optional.empty();
        blacksTyped = false;
    }

    private void point(Feedback answer) {
        chosen = Optional.of(answer);
        blacksTyped = false;
    }

    @Override
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.VERTICAL, "key.blacks", step -> step(step, 0));
        keys.onValue(Shortcut.HORIZONTAL, "key.whites", step -> step(0, step));
        keys.onValue(Shortcut.DIGIT, "key.two-digits", this::type)
                .named("0-" + pegs)
                .helpOnly();
    }

    /** Moves the selection by {@code blacks} and {@code whites}. If nothing is selected yet, selects the first cell. */
    private void step(int blacks, int whites) {
        int black = chosen.map(from -> Math.max(0, Math.min(pegs, from.black() + blacks)))
                .orElse(0);
        int white = chosen.map(from -> Math.max(0, from.white() + whites)).orElse(0);
        while (!new Feedback(black, white).canHappenOn(pegs)) {
            white--;
        }
        point(new Feedback(black, white));
    }

    /**
     * Takes {@code digit} as the count of blacks or, if that was just typed, of whites. An impossible answer clears the
     * selection, so that a following Enter submits nothing.
     */
    private void type(int digit) {
        boolean first = !blacksTyped;
        Feedback typed = first
                ? new Feedback(digit, 0)
                : new Feedback(chosen.orElseThrow().black(), digit);
        if (typed.canHappenOn(pegs)) {
            point(typed);
            blacksTyped = first;
        } else {
            clear();
            window.tell(Message.of("mastermind.refuse.answer", typed.message(), pegs));
        }
    }

    /** Returns the height of the picker when {@code available} rows are free. */
    public int rows(int available) {
        return available > 2 * pegs ? 2 * pegs + 1 : pegs + 1;
    }

    private void paint(Pen room) {
        boolean pictured = (pegs + 1) * (pegs + 3) - 1 <= room.width();
        int width = pictured ? pegs + 2 : DIGITS_WIDTH;
        int pitch = Math.min(width + 3, (room.width() + 1) / (pegs + 1));
        int rowPitch = room.height() > 2 * pegs ? 2 : 1;
        Pen pen = room.middle(pegs * pitch + width, rows(room.height()));
        pen.cursor(
                chosen.map(Feedback::white).orElse(0) * pitch,
                chosen.map(Feedback::black).orElse(0) * rowPitch);
        for (int black = 0; black <= pegs; black++) {
            for (int white = 0; white <= pegs; white++) {
                Feedback answer = new Feedback(black, white);
                if (answer.canHappenOn(pegs)) {
                    paintCell(pen.area(white * pitch, black * rowPitch, width, 1), answer, pictured);
                }
            }
        }
    }

    private void paintCell(Pen cell, Feedback answer, boolean pictured) {
        boolean isChosen = chosen.equals(Optional.of(answer));
        Line face = pictured
                ? Pegs.keys(answer, pegs, cell.palette())
                : Line.of(" " + answer.black() + answer.white() + " ", Ink.BOARD);
        cell.text(0, 0, face);
        if (isChosen) {
            cell.text(0, 0, "▸", Ink.BUTTON);
            cell.right(0, "◂", Ink.BUTTON);
        }
        cell.onClick(isChosen ? this::submitByMouse : () -> point(answer));
    }
}

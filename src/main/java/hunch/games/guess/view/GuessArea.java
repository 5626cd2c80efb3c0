package hunch.games.guess.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The play area of Number Guessing: the grid of numbers, and beside it the guesses and the hints. */
final class GuessArea extends PlayArea<GuessState> {
    private static final int FEWEST_HINT_ROWS = 8;

    private final NumberEditor editor;

    GuessArea(ShownRound<GuessState> shown, NumberEditor editor) {
        super(shown, editor);
        this.editor = editor;
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        int width = sideWidth(room);
        if (shown.over()) {
            NumberLines lines = new NumberLines(shown.state().attempts(), MoveMarks.of(shown.squares()));
            Frame board = new Frame(window.say("guess.panel.attempts"), lines)
                    .corner(shown.clock())
                    .tight();
            return row(grow(board), wide(width, aside.orElseGet(Layouts::gap)));
        }
        int slots = shown.state().difficulty().chances();
        TextBlock introduction =
                new TextBlock(window.line(Message.of("guess.thinking"), Ink.TEXT)).fitted(width - Frame.COLUMNS);
        int fixed = Frame.ROWS + introduction.rowsAt(width - Frame.COLUMNS);
        int spare = room.getRows() - fixed - (aside.isEmpty() ? 0 : Math.max(FEWEST_HINT_ROWS, room.getRows() / 3));
        int pitch = AttemptRows.pitch(spare - 1, slots);
        List<Component> rows = new ArrayList<>(List.of(introduction));
        if (pitch > 1) {
            rows.add(Layouts.gap());
        }
        IntStream.range(0, slots).forEach(index -> rows.add(tall(pitch, slot(index))));
        Frame guesses = framed(column(rows));
        Component side = aside.<Component>map(panel ->
                        column(tall(fixed + slots * pitch + (pitch > 1 ? 1 : 0), guesses), grow(panel)))
                .orElse(guesses);
        return row(grow(field()), wide(width, side));
    }

    private Frame field() {
        GuessState state = shown.state();

        Line legend = Line.of("× ", Ink.BAD).plus(window.say("guess.crossed"), Ink.DIM);
        return new Frame(window.say("guess.panel.field"), editor.field())
                .corner(window.say("breaker.possible", state.possible().size()))
                .caption(state.possible().size() < state.openRange().size() ? legend : Line.EMPTY)
                .tight();
    }

    private Frame framed(Component guesses) {
        int all = shown.state().difficulty().chances();
        int left = shown.state().chancesLeft();

        Ink ink = left == 1 ? Ink.BAD : Ink.GOOD;
        return new Frame(window.say("panel.guess", all - left + 1, all), guesses)
                .corner(shown.clock())
                .caption(Line.of("●".repeat(left), ink)
                        .plus("○".repeat(all - left) + " " + window.say("guess.left", left), Ink.DIM));
    }

    private Component slot(int index) {
        List<Attempt> attempts = shown.state().attempts();
        if (index == attempts.size()) {
            String prompt = window.say("guess.prompt") + " ";
            Widget label = Widget.of(pen -> {
                AttemptRows.paintNumber(pen, index, true);
                pen.text(AttemptRows.INDENT, 0, prompt, Ink.STRONG);
            });
            return row(wide(AttemptRows.INDENT + prompt.length(), label), grow(column(tall(1, editor.focus()))));
        }
        return Widget.of(pen -> {
            AttemptRows.paintNumber(pen, index, false);
            if (index < attempts.size()) {
                Ink ink = index == attempts.size() - 1 ? Ink.STRONG : Ink.TEXT;
                AttemptRows.paintLast(pen, window.appearance(), attempts.subList(0, index + 1), ink);
            } else {
                pen.text(AttemptRows.INDENT, 0, "·", Ink.FAINT);
            }
        });
    }
}

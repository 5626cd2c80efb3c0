package hunch.games.guess.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.core.Result;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A round of Number Guessing on screen: the field of numbers, and beside it the guesses and the hints. */
final class GuessArea implements PlayArea {
    private static final int FEWEST_ASIDE_ROWS = 8;

    private final RoundScreen<GuessState> screen;
    private final NumberEntry entry = new NumberEntry();

    GuessArea(RoundScreen<GuessState> screen) {
        this.screen = screen;
    }

    /** The width for the column beside the field. */
    static int sideWidth(TerminalSize room) {
        return Math.min(56, 38 + (room.getColumns() - 80) * 3 / 10);
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        int width = sideWidth(room);
        boolean over = screen.round().over();
        int slots = over
                ? screen.state().attempts().size()
                : screen.state().difficulty().chances();
        TextBlock opening =
                new TextBlock(screen.line(Message.of("guess.thinking"), Ink.TEXT)).fitted(width - Frame.COLUMNS);
        int fixed = Frame.ROWS + (over ? 0 : opening.rowsAt(width - Frame.COLUMNS));
        int spare = room.getRows()
                - fixed
                - (aside.isEmpty() ? 0 : Math.max(FEWEST_ASIDE_ROWS, room.getRows() / (over ? 2 : 3)));
        int pitch = AttemptRows.pitch(spare - 1, slots);
        List<Component> rows = new ArrayList<>(over ? List.of() : List.of(opening));
        if (pitch > 1) {
            rows.add(Layouts.gap());
        }
        IntStream.range(0, slots).forEach(index -> rows.add(tall(pitch, slot(index))));
        Frame guesses = framed(column(rows));
        List<Component> side = new ArrayList<>();
        if (slots > 0) {
            side.add(aside.isEmpty() ? grow(guesses) : tall(fixed + slots * pitch + (pitch > 1 ? 1 : 0), guesses));
        }
        aside.ifPresent(panel -> side.add(grow(panel)));
        return row(grow(field()), wide(width, column(side)));
    }

    private Frame field() {
        GuessState state = screen.state();
        NumberField field = new NumberField(state);
        if (screen.round().over()) {
            return new Frame(screen.say("guess.panel.field"), field.uncovering(state.secret())).tight();
        }
        Line legend = Line.of("× ", Ink.BAD).plus(screen.say("guess.crossed"), Ink.DIM);
        return new Frame(
                        screen.say("guess.panel.field"),
                        field.cursor(entry.number()).onNumber(this::click))
                .corner(screen.say("breaker.possible", state.possible().size()))
                .caption(state.possible().size() < state.openRange().size() ? legend : Line.EMPTY)
                .tight();
    }

    private Frame framed(Component guesses) {
        int all = screen.state().difficulty().chances();
        int left = screen.state().chancesLeft();
        if (screen.round().over()) {
            return new Frame(screen.say("guess.panel.attempts"), guesses).corner(screen.clock());
        }
        Ink ink = left == 1 ? Ink.BAD : Ink.GOOD;
        return new Frame(screen.say("panel.guess", all - left + 1, all), guesses)
                .corner(screen.clock())
                .caption(Line.of("●".repeat(left), ink)
                        .plus("○".repeat(all - left) + " " + screen.say("guess.left", left), Ink.DIM));
    }

    private Component slot(int index) {
        List<Attempt> attempts = screen.state().attempts();
        if (index == attempts.size()) {
            String prompt = screen.say("guess.prompt") + " ";
            Widget label = Widget.of(pen -> {
                AttemptRows.paintNumber(pen, index, true);
                pen.text(AttemptRows.INDENT, 0, prompt, Ink.STRONG);
            });
            return row(wide(AttemptRows.INDENT + prompt.length(), label), grow(entry.field()));
        }
        return Widget.of(pen -> {
            AttemptRows.paintNumber(pen, index, false);
            if (index < attempts.size()) {
                Ink ink = index == attempts.size() - 1 ? Ink.STRONG : Ink.TEXT;
                AttemptRows.paintLast(pen, screen.appearance(), attempts.subList(0, index + 1), ink);
            } else {
                pen.text(AttemptRows.INDENT, 0, "·", Ink.FAINT);
            }
        });
    }

    @Override
    public Interactable focus() {
        return entry.field();
    }

    @Override
    public void bind(Bindings keys) {
        entry.bindDigits(keys);
        keys.on(Shortcut.ENTER, "key.guess", this::submit);
        entry.bindArrows(keys, screen.state());
    }

    /** The first click only chooses, so that a slip of the mouse costs no chance. */
    private void click(int number) {
        if (entry.number().equals(OptionalInt.of(number))) {
            submit();
        } else {
            entry.set(number);
        }
    }

    private void submit() {
        entry.take(screen.appearance().words(), screen.state())
                .orTell(screen::tell)
                .ifPresent(screen::move);
    }

    @Override
    public Optional<Message> pasted(String text) {
        Result<String> guess = new GuessInput().move(screen.appearance().words(), screen.state(), text);
        guess.value().ifPresent(entry.field()::setText);
        return guess.refusal()
                .map(reason -> text.length() > NumberEntry.LONGEST ? Message.of("guess.refuse.paste") : reason);
    }

    /** A sign or a point goes into the field: skipping it would turn -5 into 5, and cost a chance. */
    @Override
    public Message stray(String typed) {
        if ("-.,".contains(typed)) {
            entry.field().setText(entry.field().text() + typed);
        }
        return Message.of("guess.refuse.key", typed);
    }
}

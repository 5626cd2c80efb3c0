package hunch.games.guess.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.TextEditor;
import hunch.ui.widgets.Layouts;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;

/** The editor for a guess, which the player types, clicks or chooses with the arrow keys. */
final class NumberEditor extends TextEditor {
    private static final int LONGEST = 6;
    private static final int FIRST_SUGGESTION = 50;

    private final Supplier<GuessState> position;

    NumberEditor(HunchWindow window, Supplier<GuessState> position, Function<String, Result<String>> reading) {
        super(
                window,
                LONGEST,
                typed ->
                        typed.length() > LONGEST && reading.apply(typed).value().isEmpty()
                                ? Result.reject("guess.refuse.paste")
                                : reading.apply(typed));
        this.position = position;
        digits();
    }

    private OptionalInt number() {
        return WholeNumber.parse(text());
    }

    @Override
    public void bind(Bindings keys) {
        super.bind(keys);
        keys.onValue(Shortcut.HORIZONTAL, "key.by-one", this::walk);
        keys.onValue(Shortcut.VERTICAL, "key.by-ten", step -> walk(NumberField.SIDE * step));
    }

    /**
     * Moves the number by {@code step}, within the range that the answers leave open. An empty box starts from the
     * latest guess, since starting in the middle of that range would be a hint.
     */
    private void walk(int step) {
        List<Attempt> attempts = position.get().attempts();
        List<Integer> open = position.get().openRange();
        int from = GuessState.number(text())
                .value()
                .orElse(
                        attempts.isEmpty()
                                ? FIRST_SUGGESTION - step
                                : Lists.last(attempts).guess());
        set(Integer.toString(Math.max(open.get(0), Math.min(Lists.last(open), from + step))));
    }

    /** Returns the typed guess. If the guess is refused, clears the box so that the player can type another. */
    @Override
    public Result<String> move() {
        Result<String> guess = text().isEmpty()
                ? Result.reject("guess.refuse.empty")
                : super.move().then(move -> position.get().play(move).map(next -> move));
        guess.refusal().ifPresent(reason -> clear());
        return guess;
    }

    /**
     * Builds the grid of numbers. One click selects a number and a second guesses it, so a misclick costs no chance.
     */
    NumberField field() {
        return new NumberField(position.get()).cursor(number()).onNumber(clicked -> {
            if (number().equals(OptionalInt.of(clicked))) {
                submitByMouse();
            } else {
                set(Integer.toString(clicked));
            }
        });
    }

    @Override
    public Component component() {
        return column(grow(field()), tall(1, row(Layouts.gap(), grow(labelled(window.say("guess.prompt"))))));
    }

    /**
     * Returns the message for a key that is not a digit. A minus, point or comma still goes into the box, since
     * skipping it would turn -5 into 5 and cost a chance.
     */
    @Override
    public Message refusalOfKey(String typed) {
        if ("-.,".contains(typed)) {
            type(typed.charAt(0));
        }
        return Message.of("guess.refuse.key", typed);
    }
}

package hunch.games.guess.view;

import hunch.core.Lists;
import hunch.core.Result;
import hunch.core.WholeNumber;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessRules;
import hunch.games.guess.GuessState;
import hunch.text.Translator;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.widgets.TextField;
import java.util.List;
import java.util.OptionalInt;

/** The guess that is being typed, or walked to with the arrows. */
final class NumberEntry {
    static final int LONGEST = 6;

    private static final int FIRST_SUGGESTION = 50;

    private final TextField field = new TextField(LONGEST);

    TextField field() {
        return field;
    }

    OptionalInt number() {
        return WholeNumber.parse(field.text());
    }

    void set(int number) {
        field.setText(Integer.toString(number));
    }

    void bindDigits(Bindings keys) {
        field.bindDigits(keys, "key.type");
    }

    void bindArrows(Bindings keys, GuessState state) {
        keys.onValue(Shortcut.HORIZONTAL, "key.by-one", step -> change(state, step));
        keys.onValue(Shortcut.VERTICAL, "key.by-ten", step -> change(state, NumberField.SIDE * step));
    }

    /** The arrows start from the latest guess: starting in the middle of what is open would be a hint. */
    private void change(GuessState state, int step) {
        List<Attempt> attempts = state.attempts();
        int start = attempts.isEmpty()
                ? FIRST_SUGGESTION - step
                : Lists.last(attempts).guess();
        int from = GuessRules.number(field.text()).value().orElse(start);
        boolean onField = from + step >= GuessState.LOWEST && from + step <= GuessState.HIGHEST;
        set(onField ? from + step : from);
    }

    /** Reads the guess, and empties the field for the next. */
    Result<String> take(Translator words, GuessState state) {
        String typed = field.text();
        field.setText("");
        return typed.isEmpty() ? Result.reject("guess.refuse.empty") : new GuessInput().move(words, state, typed);
    }
}

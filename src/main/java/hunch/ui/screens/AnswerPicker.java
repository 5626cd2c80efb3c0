package hunch.ui.screens;

import hunch.ui.keys.Bindings;
import hunch.ui.widgets.Pen;
import java.util.Optional;

/**
 * Where the player picks the answer to a guess. Keep it in a field: it knows the choice, of which there is none at
 * first.
 */
public interface AnswerPicker {
    /** In the language-neutral form that a {@link hunch.core.Codebreaker} takes. */
    Optional<String> chosen();

    void choose(String answer);

    void clear();

    /** Lists the keys that change the choice. */
    void bind(Bindings keys);

    /** The rows that it would take of so many, of which there are 7 or more. It needs 34 columns. */
    int rows(int available);

    /** A click chooses an answer, and a click on the chosen one runs {@code submit}. */
    void paint(Pen pen, Runnable submit);
}

package hunch.games.mastermind.view;

import hunch.core.Message;
import hunch.games.mastermind.Feedback;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.widgets.Form;
import hunch.ui.widgets.RowList;
import java.util.List;

/** The black and white key pegs of one row, set with the arrows or typed as two digits. */
final class KeyPegForm {
    private final HunchWindow window;
    private final int pegs;
    private final Form form = new Form(this::fields);
    private Feedback feedback;

    KeyPegForm(HunchWindow window, int pegs, Feedback start) {
        this.window = window;
        this.pegs = pegs;
        this.feedback = start;
    }

    Feedback feedback() {
        return feedback;
    }

    RowList<Form.Field> component() {
        return form.component();
    }

    private List<Form.Field> fields() {
        return List.of(
                new Form.Field(
                        window.say("analysis.black"),
                        Integer.toString(feedback.black()),
                        step -> set(true, feedback.black() + step)),
                new Form.Field(
                        window.say("analysis.white"),
                        Integer.toString(feedback.white()),
                        step -> set(false, feedback.white() + step)));
    }

    void bind(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.key-pegs", this::type).named("0-" + pegs);
        form.bind(keys);
    }

    private void type(int count) {
        if (count > pegs) {
            window.tell(Message.of("refuse.range", 0, pegs));
        } else {
            set(form.chosenIndex() == 0, count);
            form.component().move(1);
        }
    }

    private void set(boolean black, int count) {
        int wrapped = Math.floorMod(count, pegs + 1);
        feedback = black ? new Feedback(wrapped, feedback.white()) : new Feedback(feedback.black(), wrapped);
    }
}

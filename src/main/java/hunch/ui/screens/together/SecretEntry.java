package hunch.ui.screens.together;

import hunch.core.Message;
import hunch.core.Result;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.TextField;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A secret being typed for somebody else. It shows a covered disc for each digit, and never the digit. */
final class SecretEntry {
    private static final int LONGEST = 6;

    private final HunchWindow window;
    private final TypedInput<?> input;
    private final String variant;
    private final TextField typed = new TextField(LONGEST);

    SecretEntry(HunchWindow window, TypedInput<?> input, String variant) {
        this.window = window;
        this.input = input;
        this.variant = variant;
    }

    boolean isEmpty() {
        return typed.text().isEmpty();
    }

    void bind(Bindings keys) {
        typed.bindDigits(keys, "key.secret.type");
    }

    void pasted(String text) {
        input.coveredSecret(window.appearance().words(), variant, text)
                .orTell(window::tell)
                .ifPresent(typed::setText);
    }

    /** Hands the secret on, or none when nothing was typed. One that is refused is wiped, since it cannot be seen. */
    void submit(Consumer<Optional<String>> taker) {
        Result<Optional<String>> secret = isEmpty()
                ? Result.accept(Optional.empty())
                : input.coveredSecret(window.appearance().words(), variant, typed.text())
                        .map(Optional::of);
        typed.setText("");
        secret.orTell(window::tell).ifPresent(taker);
    }

    /** The discs, what a secret is made of, and a button. */
    Widget widget(Message button, Runnable press) {
        return Widget.of(pen -> {
            List<Line> form = window.line(input.secretForm(variant), Ink.TEXT).wrap(pen.width());
            int discRows = pen.width() >= 10 * LONGEST && pen.height() >= form.size() + 12 ? 5 : 3;
            Pen inside = pen.middle(pen.width(), discRows + form.size() + 3);
            paintDiscs(inside.rows(0, discRows));
            for (int line = 0; line < form.size(); line++) {
                inside.centred(discRows + 1 + line, form.get(line));
            }
            inside.button(discRows + form.size() + 2, window.say(button), press);
        });
    }

    private void paintDiscs(Pen pen) {
        int width = 2 * pen.height() - 1;
        int places = Math.min(LONGEST, typed.text().length() + 1);
        Pen discs = pen.middle(places * (width + 1) - 1, pen.height());
        for (int place = 0; place < places; place++) {
            Pen disc = discs.area(place * (width + 1), 0, width, pen.height());
            if (place < typed.text().length()) {
                Shapes.disc(disc, Ink.COVER, "?");
            } else {
                Shapes.outline(disc, Ink.ACCENT);
            }
        }
    }
}

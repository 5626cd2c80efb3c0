package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.State;
import hunch.core.Variant;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GameView;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A secret being typed for somebody else. It shows a covered disc for each digit, and never the digit. */
final class SecretEditor extends TextEditor {
    private final int length;
    private final Message form;

    private SecretEditor(HunchWindow window, int length, Message form, Function<String, Result<String>> reading) {
        super(window, length, reading);
        this.length = length;
        this.form = form;
        digits().covered();
    }

    /** Empty in a game without a secret. */
    static <S extends State<S>> Optional<SecretEditor> of(HunchWindow window, GameView<S> view, Variant<?> variant) {
        S blank = view.game().own(variant).blank();
        return view.game()
                .secrets()
                .map(secrets -> new SecretEditor(
                        window,
                        secrets.length(blank),
                        secrets.form(blank),
                        typed -> view.input().coveredSecret(window.appearance().words(), secrets, blank, typed)));
    }

    boolean isEmpty() {
        return text().isEmpty();
    }

    /** Hands the secret on, or none when nothing was typed. A secret that is refused is wiped, since it cannot be seen. */
    void handOver(Consumer<Optional<String>> taker) {
        Result<Optional<String>> secret = isEmpty() ? Result.accept(Optional.empty()) : move().map(Optional::of);
        clear();
        secret.orTell(window::tell).ifPresent(taker);
    }

    @Override
    public Message stray(String typed) {
        return Message.of("challenge.refuse.key");
    }

    /** The discs, the covered text, what a secret is made of, and a button. */
    Component withButton(Message label, Runnable press) {
        return column(
                grow(Widget.of(this::paintDiscs)),
                Controls.centred(List.of(focus())),
                tall(4, new TextBlock(window.line(form, Ink.TEXT)).inTheMiddle()),
                Controls.centred(List.of(Controls.button(window.say(label), true, press))),
                Layouts.gap());
    }

    private void paintDiscs(Pen room) {
        int rows = room.width() >= 10 * length && room.height() >= 7 ? 5 : 3;
        Pen discs = room.middle(length * 2 * rows - 1, rows);
        for (int place = 0; place < length; place++) {
            Pen disc = discs.area(place * 2 * rows, 0, 2 * rows - 1, rows);
            if (place < text().length()) {
                Shapes.disc(disc, Ink.COVER, "?");
            } else {
                Shapes.outline(disc, place == text().length() ? Ink.ACCENT : Ink.FAINT);
            }
        }
    }
}

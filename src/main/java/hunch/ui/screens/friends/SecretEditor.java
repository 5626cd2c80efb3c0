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

/** The editor in which a player types a secret for somebody else. It shows a covered disc in place of each digit. */
final class SecretEditor extends TextEditor {
    private final int length;
    private final Message form;

    private SecretEditor(HunchWindow window, int length, Message form, Function<String, Result<String>> reading) {
        super(window, length, reading);
        this.length = length;
        this.form = form;
        digits().covered();
    }

    /** Returns an editor for a secret of {@code variant}, or empty if the game has no secret. */
    static <S extends State<S>> Optional<SecretEditor> of(HunchWindow window, GameView<S> view, Variant<?> variant) {
        S blank = view.game().typedVariant(variant).blank();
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

    /**
     * Clears the editor and passes the secret to {@code taker}, or empty if nothing was typed. An invalid secret is
     * refused and cleared too, since the player cannot see it to correct it.
     */
    void handOver(Consumer<Optional<String>> taker) {
        Result<Optional<String>> secret = isEmpty() ? Result.accept(Optional.empty()) : move().map(Optional::of);
        clear();
        secret.orTell(window::tell).ifPresent(taker);
    }

    @Override
    public Message refusalOfKey(String typed) {
        return Message.of("challenge.refuse.key");
    }

    /** Builds a column of the discs, the masked text box, the rule for a valid secret, and a button. */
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

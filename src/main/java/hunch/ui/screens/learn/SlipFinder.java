package hunch.ui.screens.learn;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Result;
import hunch.core.State;
import hunch.play.learn.CodebreakerRound;
import hunch.text.round.RoundWording;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * The panel shown when the player's answers contradict one another. The player picks an answer to correct, or types the
 * secret to find out which answers were wrong.
 */
final class SlipFinder {

    private final HunchWindow window;
    private final CodebreakerRound round;
    private final State<?> blank;
    private final TextEditor secret;
    private List<CodebreakerRound.Slip> slips = List.of();
    private int marked;

    SlipFinder(HunchWindow window, CodebreakerRound round, State<?> blank, TextEditor secret) {
        this.window = window;
        this.round = round;
        this.blank = blank;
        this.secret = secret;
        this.marked = round.exchanges().size() - 1;
    }

    /** Returns the index of the selected answer, which Enter would correct. */
    int marked() {
        return marked;
    }

    Interactable field() {
        return secret.focus();
    }

    /**
     * Returns the correct answer at {@code index}, if the secret that the player typed showed that answer was wrong.
     */
    Optional<String> trueAnswer(int index) {
        return slipAt(index).map(CodebreakerRound.Slip::trueAnswer);
    }

    private Optional<CodebreakerRound.Slip> slipAt(int index) {
        return slips.stream().filter(slip -> slip.index() == index).findFirst();
    }

    Frame framed() {
        Line advice = slipAt(marked)
                .map(slip -> window.line(
                        RoundWording.slip(
                                round, slip, blank.describe(slip.given().guess())),
                        Ink.ACCENT))
                .orElse(Line.of(window.say("breaker.mend"), Ink.TEXT));
        TextBlock text = new TextBlock(Line.of(window.say("breaker.contradiction"), Ink.WARN), Line.EMPTY, advice);

        return new Frame(
                window.say("breaker.panel.contradiction"),
                column(grow(text.inTheMiddle()), secret.labelled(window.say("breaker.secret")), Layouts.gap()));
    }

    void bind(Bindings keys, IntConsumer correct) {
        int last = round.exchanges().size() - 1;
        keys.onValue(Shortcut.LIST, "key.choose", rows -> marked = Math.max(0, Math.min(last, marked + rows)));
        if (secret.text().isEmpty()) {
            keys.on(Shortcut.ENTER, "key.correct", () -> correct.accept(marked));
        } else {
            keys.on(Shortcut.ENTER, "key.check", this::check);
        }
        secret.bind(keys);
    }

    void pasted(String text) {
        secret.paste(text);
    }

    private void check() {
        Result<List<CodebreakerRound.Slip>> found = secret.move().then(round::slips);
        secret.clear();
        slips = found.orTell(window::tell).orElse(slips);
        slips.stream().findFirst().ifPresent(first -> marked = first.index());
    }
}

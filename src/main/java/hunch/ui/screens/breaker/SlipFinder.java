package hunch.ui.screens.breaker;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Result;
import hunch.play.CodebreakerRound;
import hunch.text.RoundWording;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.BreakerBoard;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.TextField;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;

/**
 * What the player does when the answers contradict one another: picks one to correct, or tells the secret to learn
 * which.
 */
final class SlipFinder {
    private static final int LONGEST_SECRET = 6;

    private final HunchWindow window;
    private final CodebreakerRound round;
    private final BreakerBoard board;
    private final Function<String, Result<String>> readSecret;
    private final TextField secret = new TextField(LONGEST_SECRET);
    private List<CodebreakerRound.Slip> slips = List.of();
    private int marked;

    SlipFinder(
            HunchWindow window,
            CodebreakerRound round,
            BreakerBoard board,
            Function<String, Result<String>> readSecret) {
        this.window = window;
        this.round = round;
        this.board = board;
        this.readSecret = readSecret;
        this.marked = round.exchanges().size() - 1;
    }

    /** The place of the answer that Enter would correct. */
    int marked() {
        return marked;
    }

    Interactable field() {
        return secret;
    }

    /** Known once the secret has been told. */
    Optional<String> trueAnswer(int index) {
        return slipAt(index).map(CodebreakerRound.Slip::trueAnswer);
    }

    private Optional<CodebreakerRound.Slip> slipAt(int index) {
        return slips.stream().filter(slip -> slip.index() == index).findFirst();
    }

    Frame framed() {
        Line advice = slipAt(marked)
                .map(slip -> window.line(
                        RoundWording.slip(round, slip, board.detail(slip.given().guess())), Ink.ACCENT))
                .orElse(Line.of(window.say("breaker.mend"), Ink.TEXT));
        TextBlock text = new TextBlock(Line.of(window.say("breaker.contradiction"), Ink.WARN), Line.EMPTY, advice);
        Panel field = row(new TextBlock(Line.of(window.say("breaker.secret") + " ", Ink.STRONG)), grow(secret));
        return new Frame(
                window.say("breaker.panel.contradiction"),
                column(grow(text.inTheMiddle()), tall(1, field), Layouts.gap()));
    }

    void bind(Bindings keys, IntConsumer correct) {
        int last = round.exchanges().size() - 1;
        keys.onValue(Shortcut.LIST, "key.choose", rows -> marked = Math.max(0, Math.min(last, marked + rows)));
        if (secret.text().isEmpty()) {
            keys.on(Shortcut.ENTER, "key.correct", () -> correct.accept(marked));
        } else {
            keys.on(Shortcut.ENTER, "key.check", this::check);
        }
        secret.bindDigits(keys, "key.secret");
    }

    void pasted(String text) {
        readSecret.apply(text).orTell(window::tell).ifPresent(secret::setText);
    }

    private void check() {
        Result<List<CodebreakerRound.Slip>> found =
                readSecret.apply(secret.text()).then(round::slips);
        secret.setText("");
        slips = found.orTell(window::tell).orElse(slips);
        slips.stream().findFirst().ifPresent(first -> marked = first.index());
    }
}

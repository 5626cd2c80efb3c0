package hunch.games.dice.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The play area for single throws of Dice, with a running total that lasts until the program ends. Each throw is a
 * round of its own.
 */
final class SingleThrowArea extends PlayArea<DiceState> {
    private final HoldEditor editor;

    private final Map<DiceVariant, RunningTotal> totals;
    private final DiceVariant variant;
    private final Tumble tumble;
    private RunningTotal beforeThrow = RunningTotal.ZERO;

    /** Creates the area. It updates {@code totals}, which the caller keeps after the screen closes. */
    SingleThrowArea(ShownRound<DiceState> shown, HoldEditor editor, Map<DiceVariant, RunningTotal> totals) {

        super(shown, editor);
        this.editor = editor;

        this.totals = totals;
        this.variant = shown.state().variant();
        this.tumble = new Tumble(shown, window);
    }

    private RunningTotal total() {
        return totals.getOrDefault(variant, RunningTotal.ZERO);
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        RunningTotal total = tumble.running() ? beforeThrow : total();
        Line sum = Line.of(window.say("dice.total", total.points(), total.throwsMade()), Ink.CHALK);
        editor.dressTable(table -> tumble.dress(table).footer(List.of(points(), sum)));
        Component rules = new Frame(
                window.say("dice.panel.rules"), new TextBlock(window.line(variant.rules(), Ink.TEXT)).inTheMiddle());
        Component result =
                aside.filter(unused -> shown.over() && !tumble.running()).orElse(rules);
        return column(
                grow(new Frame(window.say(variant.title()), editor.component()).tight()),
                tall(ThrowRows.panelRows(room), row(grow(latest(total)), grow(result))));
    }

    /** Formats the points of the throw and the sets that scored them, such as "This throw: 14 (2+2, 5+5)". */
    private Line points() {
        Optional<Throw> showing = shown.state().showing().filter(unused -> !tumble.running());
        String groups = showing.stream()
                .flatMap(dice -> IntStream.rangeClosed(1, Throw.SIDES)
                        .filter(face -> dice.count(face) >= 2)
                        .mapToObj(face ->
                                String.join("+", Collections.nCopies(dice.count(face), Integer.toString(face)))))
                .collect(Collectors.joining(", "));
        return Line.of(window.say("dice.this-throw") + " ", Ink.CHALK)
                .plus(Integer.toString(showing.map(Throw::points).orElse(0)), Ink.GOLD)
                .plus(groups.isEmpty() ? "" : "  (" + groups + ")", Ink.FELT);
    }

    private Frame latest(RunningTotal total) {
        String title = window.say("dice.panel.throws");
        if (total.latest().isEmpty()) {
            return new Frame(title, new TextBlock(Line.of(window.say("dice.no-throws"), Ink.DIM)).inTheMiddle());
        }
        Widget list = Widget.of(pen -> {
            int pitch = ThrowRows.pitch(pen.height(), 6);
            for (int index = 0; index < total.latest().size() && index * pitch < pen.height(); index++) {
                Line pointer = Line.of(index == 0 ? "▸" : " ", Ink.DIM);
                ThrowRows.paint(
                        pen.rows(index * pitch, 1), pointer, total.latest().get(index));
            }
        });
        return new Frame(title, list)
                .corner(window.say("dice.average", Math.round((double) total.points() / total.throwsMade())));
    }

    @Override
    public void bind(Bindings keys) {}

    @Override
    public SubmitKey submitKey() {
        return new SubmitKey(Shortcut.SPACE, "key.throw");
    }

    @Override
    public void bindMore(Bindings keys) {
        tumble.bindDiceCount(keys);
        keys.on(Shortcut.DELETE, "key.reset", this::reset);
        keys.on(Shortcut.NEW, "", this::clearTable);
    }

    @Override
    public Optional<Message> offer() {
        return Optional.of(Message.of("dice.offer.holds"));
    }

    @Override
    public void bindEnding(Bindings keys) {
        Routes routes = shown.routes();
        keys.on(
                        Shortcut.letter('h'),
                        "key.holds",
                        () -> routes.playInstead(
                                routes.session().rounds().choose(new DiceVariant(variant.dice(), true))))
                .helpOnly();
    }

    @Override
    public boolean playsOnAtOnce() {
        return true;
    }

    @Override
    public void played() {
        beforeThrow = total();
        tumble.start(Hold.NONE);
        totals.put(variant, beforeThrow.plus(shown.state().showing().orElseThrow()));
    }

    private void reset() {
        totals.remove(variant);
        clearTable();
    }

    private void clearTable() {
        if (shown.over()) {
            shown.startNextRound();
        }
    }

    @Override
    public boolean revealing() {
        return tumble.running();
    }
}

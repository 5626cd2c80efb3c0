package hunch.games.dice.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.core.Game;
import hunch.core.Round;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.play.progress.Par;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The play area of Dice in hold mode: the table, and under it the score card and the hints. */
final class HoldArea extends PlayArea<DiceState> {
    private final Game<DiceState> game;
    private final DiceVariant variant;
    private final Tumble tumble;
    private final Job<Estimate> par;
    private final HoldEditor editor;

    HoldArea(ShownRound<DiceState> shown, Game<DiceState> game, HoldEditor editor) {
        super(shown, editor);
        this.game = game;
        this.variant = shown.state().variant();
        this.tumble = new Tumble(shown, window);
        this.editor = editor;
        this.par = window.work(() -> Par.of(game, variant).orElseThrow().worth(), known -> {});
        editor.set(shown.round().notes());
        editor.dressTable(table -> tumble.dress(table).starred(hintedHold()));
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        if (shown.offersHints() && shown.over() && !tumble.running()) {
            return row(grow(finishedTurns()), wide(sideWidth(room), aside.orElseThrow()));
        }
        List<Component> panels = new ArrayList<>();
        if (shown.offersHints()) {
            panels.add(grow(card()));
        }
        aside.ifPresent(panel -> panels.add(grow(panel)));
        return panels.isEmpty() ? table() : column(grow(table()), tall(ThrowRows.panelRows(room), row(panels)));
    }

    private Frame finishedTurns() {

        return new Frame(
                        window.say("dice.panel.card"),
                        DiceRows.ofTurns(shown.state().scored(), MoveMarks.of(shown.squares())))
                .corner(shown.clock())
                .caption(Line.of(window.say("dice.total.round", shown.state().score()), Ink.GOOD))
                .tight();
    }

    private boolean choosing() {
        return shown.state().choosing() && !shown.over();
    }

    private Frame table() {
        DiceState state = shown.state();

        String title = choosing()
                ? window.say(
                        "dice.where",
                        state.scored().size() + 1,
                        variant.turns(),
                        state.thrown().size())
                : window.say("dice.turns-done", scored().size(), variant.turns());
        Line points = state.showing()
                .filter(unused -> !tumble.running())
                .map(dice -> window.line(
                        Message.of(choosing() ? "dice.on-table" : "dice.scored", game.score(dice.points())),
                        choosing() ? Ink.STRONG : Ink.GOOD))
                .orElse(Line.EMPTY);
        return new Frame(title, editor.component())
                .corner(shown.clock())
                .caption(points)
                .tight();
    }

    /**
     * Returns the hinted hold, or {@code Hold.NONE} if no hint is shown. The solver has cached the hold by the time a
     * hint is shown, so this does not block.
     */
    private Hold hintedHold() {
        return shown.state().hinted() && shown.showsHint()
                ? shown.state()
                        .hold(game.coach().orElseThrow().study(shown.state()).best())
                : Hold.NONE;
    }

    /** Returns the turns to show on the score card, leaving out a turn whose last throw is still rolling. */
    private List<Throw> scored() {
        List<Throw> scored = shown.state().scored();
        return scored.subList(
                0, scored.size() - (tumble.running() && !shown.state().choosing() ? 1 : 0));
    }

    private Frame card() {
        return new Frame(window.say("dice.panel.card"), Widget.of(this::paintCard))
                .corner(par.value()
                        .map(known -> window.say("dice.par", Math.round(known.amount())))
                        .orElse(""));
    }

    private void paintCard(Pen room) {
        List<Throw> scored = scored();
        int pitch = ThrowRows.pitch(room.height(), variant.turns() + 1);
        Pen pen = room.middle(room.width(), variant.turns() * pitch + 1);
        for (int turn = 0; turn < variant.turns(); turn++) {
            boolean present = turn == scored.size() && !shown.over();
            Line number = Line.of(Integer.toString(turn + 1), present ? Ink.ACCENT : Ink.DIM);
            Pen row = pen.rows(turn * pitch, 1);
            if (turn < scored.size()) {
                ThrowRows.paint(row, number, scored.get(turn));
            } else {
                row.text(0, 0, number.plus(" " + " · ".repeat(variant.dice()), present ? Ink.ACCENT : Ink.FAINT));
            }
        }
        int total = scored.stream().mapToInt(Throw::points).sum();
        pen.right(pen.height() - 1, window.say("dice.total.round", total), Ink.GOOD);
    }

    @Override
    public void bind(Bindings keys) {}

    @Override
    public SubmitKey submitKey() {
        return new SubmitKey(
                Shortcut.SPACE, editor.hold().equals(Hold.all(variant.dice())) ? "key.score" : "key.throw");
    }

    @Override
    public void bindMore(Bindings keys) {
        if (choosing()) {
            editor.bind(keys);
        } else if (shown.offersHints() && !shown.underWay() && shown.round().kind() != Round.Kind.DAILY) {
            tumble.bindDiceCount(keys);
        }
    }

    @Override
    public void played() {
        tumble.start(editor.hold());
        editor.clear();
    }

    /** Returns the selected hold as text to save, or "" if the player has not changed it since the latest throw. */
    @Override
    public String notes() {
        return editor.hold().equals(shown.state().held()) ? "" : editor.hold().move();
    }

    @Override
    public boolean revealing() {
        return tumble.running();
    }
}

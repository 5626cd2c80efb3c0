package hunch.games.dice.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Estimate;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.games.dice.DiceRules;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.play.records.VariantFigures;
import hunch.text.Numerals;
import hunch.ui.Job;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Dice in hold mode: the table, and under it the score card and the hints. */
final class HoldArea implements PlayArea {
    private final RoundScreen<DiceState> screen;
    private final GameKit<DiceState> kit;
    private final DiceVariant variant;
    private final Tumble tumble;
    private final Job<Estimate> par;
    private final HoldPicker picker;
    private DiceTable shown;

    HoldArea(RoundScreen<DiceState> screen, GameKit<DiceState> kit) {
        this.screen = screen;
        this.kit = kit;
        this.variant = screen.state().variant();
        this.tumble = new Tumble(screen);
        this.picker = new HoldPicker(screen, screen.state());
        this.shown = tumble.table();
        this.par = screen.work(
                () -> VariantFigures.Par.of(kit, variant.id()).orElseThrow().worth(), known -> {});
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        List<Component> panels = new ArrayList<>();
        if (screen.offersHints()) {
            panels.add(grow(card()));
        }
        aside.ifPresent(panel -> panels.add(grow(panel)));
        int rows = ThrowRows.panelRows(room) + (screen.round().over() && !tumble.running() ? 2 : 0);
        return panels.isEmpty() ? table() : column(grow(table()), tall(rows, row(panels)));
    }

    private boolean choosing() {
        return screen.state().choosing() && !screen.round().over();
    }

    private Frame table() {
        DiceState state = screen.state();
        shown = tumble.table().held(picker.hold()).onDie(this::click);
        if (!screen.round().over() || tumble.running()) {
            shown.keys(choosing() ? OptionalInt.of(picker.cursor()) : OptionalInt.empty())
                    .advised(advice());
        }
        String title = choosing()
                ? screen.say(
                        "dice.where",
                        state.scored().size() + 1,
                        variant.turns(),
                        state.thrown().size())
                : screen.say("dice.turns-done", scored().size(), variant.turns());
        Line points = state.showing()
                .filter(unused -> !tumble.running())
                .map(dice -> screen.line(
                        Message.of(choosing() ? "dice.on-table" : "dice.scored", kit.score(dice.points())),
                        choosing() ? Ink.STRONG : Ink.GOOD))
                .orElse(Line.EMPTY);
        return new Frame(title, shown).corner(screen.clock()).caption(points).tight();
    }

    /** The coach has worked the hold out by the time that the hint is in, so this does not wait. */
    private Hold advice() {
        return screen.state().advised() && !screen.hints().isEmpty()
                ? Hold.ofMove(kit.coach().bestMove(screen.state()), variant.dice())
                        .orElseThrow()
                : Hold.NONE;
    }

    /** While the last throw of a turn rolls, that turn is not on the card. */
    private List<Throw> scored() {
        List<Throw> scored = screen.state().scored();
        return scored.subList(
                0, scored.size() - (tumble.running() && !screen.state().choosing() ? 1 : 0));
    }

    private Frame card() {
        return new Frame(screen.say("dice.panel.card"), Widget.of(this::paintCard))
                .corner(par.value()
                        .map(known -> screen.say("dice.par", Numerals.rounded(known.amount(), 1)))
                        .orElse(""));
    }

    private void paintCard(Pen room) {
        List<Throw> scored = scored();
        int pitch = ThrowRows.pitch(room.height(), variant.turns() + 1);
        Pen pen = room.middle(room.width(), variant.turns() * pitch + 1);
        for (int turn = 0; turn < variant.turns(); turn++) {
            boolean present = turn == scored.size() && !screen.round().over();
            Line number = Line.of(Integer.toString(turn + 1), present ? Ink.ACCENT : Ink.DIM);
            Pen row = pen.rows(turn * pitch, 1);
            if (turn < scored.size()) {
                ThrowRows.paint(row, number, scored.get(turn));
            } else {
                row.text(0, 0, number.plus(" " + " · ".repeat(variant.dice()), present ? Ink.ACCENT : Ink.FAINT));
            }
        }
        int total = scored.stream().mapToInt(Throw::points).sum();
        pen.right(pen.height() - 1, screen.say("dice.total.round", total), Ink.GOOD);
    }

    @Override
    public void bind(Bindings keys) {
        int dice = variant.dice();
        keys.on(Shortcut.SPACE, picker.hold().equals(Hold.all(dice)) ? "key.score" : "key.throw", this::confirm);
        if (choosing()) {
            picker.bind(keys);
        } else if (screen.offersHints()
                && !screen.round().underWay()
                && screen.round().round().kind() != Round.Kind.DAILY) {
            tumble.bindDiceCount(keys);
        }
    }

    private void click(int place) {
        if (choosing()) {
            picker.toggle(place);
        } else if (!screen.round().over()) {
            confirm();
        }
    }

    private void confirm() {
        tumble.throwDice(choosing() ? picker.hold().move() : DiceRules.THROW, picker.hold());
        picker.set(screen.state().held());
    }

    @Override
    public Optional<Message> pasted(String text) {
        Result<String> move = new DiceInput().move(screen.appearance().words(), screen.state(), text);
        move.value().flatMap(read -> Hold.ofMove(read, variant.dice())).ifPresent(picker::set);
        return move.refusal();
    }

    @Override
    public Message stray(String typed) {
        return choosing()
                ? Message.of("dice.refuse.key", typed, picker.digits())
                : Message.of("dice.refuse.throw-first");
    }

    @Override
    public Interactable focus() {
        return shown;
    }

    @Override
    public boolean revealing() {
        return tumble.running();
    }
}

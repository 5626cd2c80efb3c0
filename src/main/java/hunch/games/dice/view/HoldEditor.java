package hunch.games.dice.view;

import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.Editor;
import hunch.ui.widgets.Widget;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The editor in which the player chooses the dice to hold. */
final class HoldEditor extends Editor {
    private final Supplier<DiceState> position;
    private final int dice;
    private final Widget widget = Widget.of(pen -> table().paint(pen));
    private UnaryOperator<DiceTable> dressing = table -> table;
    private Hold hold;
    private int cursor;

    HoldEditor(HunchWindow window, Supplier<DiceState> position, Function<String, Result<String>> reading) {
        super(window, reading);
        this.position = position;
        this.dice = position.get().variant().dice();
        this.hold = position.get().held();
    }

    /**
     * Sets a function that adds to the table before each drawing, such as the rolling animation, a hint or a footer.
     */
    void dressTable(UnaryOperator<DiceTable> change) {
        dressing = change;
    }

    Hold hold() {
        return hold;
    }

    private boolean choosing() {
        return position.get().choosing();
    }

    private DiceTable table() {
        DiceTable table = new DiceTable(window.appearance(), position.get()).onDie(place -> {
            if (choosing()) {
                toggle(place);
            } else {
                submitByMouse();
            }
        });
        if (position.get().variant().holding()) {
            table.held(hold).keys(choosing() ? OptionalInt.of(cursor) : OptionalInt.empty());
        }
        return dressing.apply(table);
    }

    /** Returns the range of the keys that select dice, such as "1-5". */
    private String keyRange() {
        return dice == DiceVariant.MAX_DICE ? "0-9" : "1-" + dice;
    }

    @Override
    public void bind(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.hold", digit -> toggle(Math.floorMod(digit - 1, DiceVariant.MAX_DICE)))
                .named(keyRange());
        keys.onValue(Shortcut.HORIZONTAL, "key.die", step -> cursor = Math.floorMod(cursor + step, dice));
        keys.on(Shortcut.VERTICAL, "key.hold", () -> toggle(cursor));
    }

    private void toggle(int place) {
        if (place < dice) {
            hold = hold.toggle(place);
            cursor = place;
        } else {
            window.tell(Message.of("dice.refuse.place", dice));
        }
    }

    @Override
    public Result<String> move() {
        return Result.accept(choosing() ? hold.move() : DiceState.THROW);
    }

    @Override
    public void set(String move) {
        hold = Hold.ofMove(move, dice).filter(known -> choosing()).orElse(hold);
    }

    /** Resets the selection to the dice that were held for the latest throw. */
    @Override
    public void clear() {
        hold = position.get().held();
    }

    @Override
    public Component component() {
        return widget;
    }

    @Override
    public Interactable focus() {
        return widget;
    }

    @Override
    public Message refusalOfKey(String typed) {
        return choosing() ? Message.of("dice.refuse.key", typed, keyRange()) : Message.of("dice.refuse.throw-first");
    }
}

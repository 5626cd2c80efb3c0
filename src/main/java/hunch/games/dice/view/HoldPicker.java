package hunch.games.dice.view;

import hunch.core.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;

/** The dice that the player is choosing to hold, and the cursor among them. */
final class HoldPicker {
    private final HunchWindow window;
    private final int dice;
    private Hold hold;
    private int cursor;

    HoldPicker(HunchWindow window, DiceState state) {
        this.window = window;
        this.dice = state.variant().dice();
        this.hold = state.held();
    }

    Hold hold() {
        return hold;
    }

    void set(Hold chosen) {
        hold = chosen;
    }

    int cursor() {
        return cursor;
    }

    /** The keys of the dice: "1-5". */
    String digits() {
        return dice == DiceVariant.MAX_DICE ? "0-9" : "1-" + dice;
    }

    void bind(Bindings keys) {
        keys.onValue(Shortcut.DIGIT, "key.hold", digit -> toggle(Math.floorMod(digit - 1, DiceVariant.MAX_DICE)))
                .named(digits());
        keys.onValue(Shortcut.HORIZONTAL, "key.die", step -> cursor = Math.floorMod(cursor + step, dice));
        keys.on(Shortcut.VERTICAL, "key.hold", () -> toggle(cursor));
    }

    void toggle(int place) {
        if (place < dice) {
            hold = hold.toggle(place);
            cursor = place;
        } else {
            window.tell(Message.of("dice.refuse.place", dice));
        }
    }
}

package hunch.games.dice.view;

import hunch.base.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.ui.Animation;
import hunch.ui.HunchWindow;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.ShownRound;

/** The moment for which thrown dice roll. Until it is over, nothing on the screen may give the throw away. */
final class Tumble {
    private static final int MILLIS = 360;

    private final ShownRound<DiceState> shown;
    private final HunchWindow window;
    private Animation animation = Animation.NONE;
    private Hold lyingStill = Hold.NONE;

    Tumble(ShownRound<DiceState> shown, HunchWindow window) {
        this.shown = shown;
        this.window = window;
    }

    /** Lets all but the held dice roll. */
    void start(Hold held) {
        if (!held.equals(Hold.all(shown.state().variant().dice()))) {
            animation = window.animate(MILLIS);
            lyingStill = held;
        }
    }

    boolean running() {
        return animation.running();
    }

    DiceTable dress(DiceTable table) {
        return table.tumbling(animation.progress(), lyingStill);
    }

    /** Lets the arrows change the number of dice, which opens another round. */
    void bindDiceCount(Bindings keys) {
        DiceVariant variant = shown.state().variant();
        keys.onValue(Shortcut.HORIZONTAL, "key.dice", step -> {
            if (DiceVariant.allows(variant.dice() + step)) {
                shown.routes()
                        .playInstead(shown.routes()
                                .session()
                                .rounds()
                                .choose(new DiceVariant(variant.dice() + step, variant.holding())));
            } else {
                window.tell(Message.of("dice.refuse.count", DiceVariant.MIN_DICE, DiceVariant.MAX_DICE));
            }
        });
    }
}

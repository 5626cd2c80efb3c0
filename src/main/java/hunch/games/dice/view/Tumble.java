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

/** The animation of rolling dice. Until it ends, nothing on the screen may reveal the throw. */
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

    /** Starts rolling the dice that are not in {@code held}. */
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

    /** Binds the left and right arrows to start a new round with one die fewer or more. */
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

package hunch.games.dice.view;

import hunch.core.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.DiceVariant;
import hunch.games.dice.Hold;
import hunch.ui.Animation;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.RoundScreen;

/** The moment for which thrown dice roll. Until it is over, nothing on the screen may give the throw away. */
final class Tumble {
    private static final int MILLIS = 360;

    private final RoundScreen<DiceState> screen;
    private Animation animation = Animation.NONE;
    private Hold lyingStill = Hold.NONE;

    Tumble(RoundScreen<DiceState> screen) {
        this.screen = screen;
    }

    /** Makes the move, and lets all but the held dice roll. Returns whether it was made. */
    boolean throwDice(String move, Hold held) {
        boolean made = screen.move(move);
        if (made && !held.equals(Hold.all(screen.state().variant().dice()))) {
            animation = screen.animate(MILLIS);
            lyingStill = held;
        }
        return made;
    }

    boolean running() {
        return animation.running();
    }

    DiceTable dress(DiceTable table) {
        return table.tumbling(animation.progress(), lyingStill);
    }

    /** Lets the arrows change the number of dice, which opens another round. */
    void bindDiceCount(Bindings keys) {
        DiceVariant variant = screen.state().variant();
        keys.onValue(Shortcut.HORIZONTAL, "key.dice", step -> {
            if (DiceVariant.allows(variant.dice() + step)) {
                screen.routes()
                        .playInstead(screen.routes()
                                .session()
                                .rounds()
                                .choose(new DiceVariant(variant.dice() + step, variant.holding())));
            } else {
                screen.tell(Message.of("dice.refuse.count", DiceVariant.MIN_DICE, DiceVariant.MAX_DICE));
            }
        });
    }
}

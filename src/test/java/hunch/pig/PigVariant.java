package hunch.pig;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Variant;
import java.util.List;

/** The one way to play Pig: throw a die as often as you dare. A one wipes out the points, and stopping keeps them. */
enum PigVariant implements Variant<PigState> {
    PLAIN;

    @Override
    public String gameId() {
        return "pig";
    }

    @Override
    public String id() {
        return "plain";
    }

    @Override
    public Message title() {
        return Message.of("pig.variant");
    }

    @Override
    public Message rules() {
        return Message.of("pig.rules");
    }

    @Override
    public PigState start(SeededRandom random) {
        return new PigState(random.nextLong(), List.of(), false, false);
    }

    @Override
    public List<String> moves() {
        return List.of(PigState.THROW, PigState.STOP);
    }

    @Override
    public PigState example() {
        return new PigState(0, List.of(4, 6), false, false);
    }
}

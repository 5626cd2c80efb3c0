package hunch.pig;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Outcome;
import hunch.core.State;
import java.util.List;
import java.util.Optional;

/**
 * A round of Pig at one moment.
 *
 * @param luck decides the throws to come
 * @param advised whether a hint was asked for since the latest throw
 */
record PigState(long luck, List<Integer> faces, boolean stopped, boolean advised) implements State<PigState> {
    static final String THROW = "throw";
    static final String STOP = "stop";

    boolean wipedOut() {
        return faces.contains(1);
    }

    @Override
    public PigVariant variant() {
        return PigVariant.PLAIN;
    }

    @Override
    public Result<PigState> play(String move) {
        SeededRandom random = new SeededRandom(luck);
        return switch (move) {
            case THROW ->
                Result.accept(new PigState(random.nextLong(), Lists.plus(faces, 1 + random.below(6)), false, false));
            case STOP -> Result.accept(new PigState(luck, faces, true, false));
            default -> Result.reject("pig.refuse");
        };
    }

    @Override
    public Result<PigState> askHint() {
        return advised ? Result.reject("hint.no-more") : Result.accept(new PigState(luck, faces, stopped, true));
    }

    @Override
    public PigState redraw(SeededRandom random) {
        return new PigState(random.nextLong(), faces, stopped, advised);
    }

    @Override
    public int score() {
        return wipedOut() ? 0 : faces.stream().mapToInt(face -> face).sum();
    }

    @Override
    public Optional<Outcome> outcome() {
        return stopped || wipedOut() ? Optional.of(new Outcome(true, score())) : Optional.empty();
    }

    @Override
    public Message progress() {
        return Message.of("round.at-turn", faces.size() + 1);
    }

    @Override
    public Message describe(String move) {
        return Message.verbatim(move);
    }

    @Override
    public Message lastAnswer() {
        return Message.of("pig.showing", faces, score());
    }

    @Override
    public Message result() {
        return Message.of("pig.result", score());
    }
}

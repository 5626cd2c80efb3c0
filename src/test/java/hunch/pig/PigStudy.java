package hunch.pig;

import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Measure;
import hunch.coach.Study;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The exact study of a position in Pig. */
record PigStudy(PigState state) implements Study {
    /** With this many points a throw risks as much as it promises. */
    private static final int ENOUGH = 20;

    /** The points to expect from best play, with so many in hand. */
    private static double worth(int points) {
        return points >= ENOUGH ? points : worthOfThrowing(points);
    }

    private static double worthOfThrowing(int points) {
        return IntStream.rangeClosed(2, 6)
                        .mapToDouble(face -> worth(points + face))
                        .sum()
                / 6;
    }

    @Override
    public Measure measure() {
        return Measure.POINTS;
    }

    @Override
    public Estimate value() {
        return Estimate.exactly(state.outcome().isPresent() ? state.score() : worth(state.score()));
    }

    @Override
    public Estimate valueOf(String move) {
        return Estimate.exactly(move.equals(PigState.STOP) ? state.score() : worthOfThrowing(state.score()));
    }

    @Override
    public String best() {
        return state.score() >= ENOUGH ? PigState.STOP : PigState.THROW;
    }

    @Override
    public Message merit(String move) {
        return Message.of("pig.worth", move, valueOf(move).amount());
    }

    @Override
    public Optional<Message> compare(String move, String other) {
        return Optional.of(merit(other));
    }

    @Override
    public Optional<ShownHabit> habitShownBy(String move, String better) {
        return Optional.empty();
    }

    @Override
    public List<Message> known() {
        return List.of(state.lastAnswer());
    }
}

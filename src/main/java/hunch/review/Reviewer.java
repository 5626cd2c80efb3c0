package hunch.review;

import hunch.base.Lists;
import hunch.coach.Coach;
import hunch.coach.Estimate;
import hunch.coach.Measure;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.State;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;

/** Asks the coach about the moves of one finished round. Any call may take a while, and may come from any thread. */
public final class Reviewer<S extends State<S>> {

    private final Coach<S> coach;
    private final Replay<S> replay;
    private final Measure measure;

    /** Creates a reviewer for the finished {@code replay}. The {@code game} must have a coach. */
    public Reviewer(Game<S> game, Replay<S> replay) {
        this.coach = game.coach().orElseThrow();
        this.replay = replay;
        this.measure = coach.study(replay.state()).measure();
    }

    /** Grades every move, and reports its progress from 0 to 1. The reasons are left to {@link MoveReport}. */
    public Review review(DoubleConsumer progress) {
        List<String> moves = replay.moves();
        List<Estimate> values = values(progress);
        List<PlayedMove> played = new ArrayList<>();
        double help = 0;
        for (int index = 0; index < moves.size(); index++) {
            if (Moves.isPlay(moves.get(index))) {
                played.add(reviewMove(index, values.get(index), values.get(index + 1)));
            } else {
                help += measure.gain(
                        values.get(index).amount(), values.get(index + 1).amount());
            }
        }
        return new Review(
                measure,
                replay.outcome().orElseThrow(),
                moves.contains(Moves.GIVE_UP),
                played,
                values.get(0),
                help,
                Lists.last(values).amount());
    }

    /** Returns the value of the position before each move, followed by the value of the final position. */
    private List<Estimate> values(DoubleConsumer progress) {
        List<Estimate> values =
                new ArrayList<>(List.of(coach.study(replay.state()).value()));
        for (int index = replay.moves().size() - 1; index >= 0; index--) {
            values.add(0, valueBefore(index, values.get(0)));
            progress.accept(values.size() / (replay.moves().size() + 2.0));
        }
        return values;
    }

    /**
     * Returns the value of the position before the move at {@code index}, given the value {@code next} after it. An
     * estimate is corrected to agree with what is certain, such as that no position is worth less than a move in it.
     */
    private Estimate valueBefore(int index, Estimate next) {
        Study study = coach.study(replay.stateBefore(index));
        String move = replay.moves().get(index);
        Estimate value = study.value();
        if (value.exact()) {
            return value;
        }
        if (!Moves.isPlay(move)) {
            return new Estimate(next.amount(), false);
        }
        if (measure == Measure.GUESSES && study.split(move).teachesNothing()) {
            return new Estimate(next.amount() - 1, false);
        }
        Estimate played = study.valueOf(move);
        return measure.gain(value.amount(), played.amount()) > 0 ? new Estimate(played.amount(), false) : value;
    }

    private PlayedMove reviewMove(int index, Estimate value, Estimate next) {
        S before = replay.stateBefore(index);
        S after = replay.stateBefore(index + 1);
        String move = replay.moves().get(index);
        Study study = coach.study(before);
        // A move with only one possible answer has no luck, even if the estimates before and after it differ.
        Estimate played = study.split(move).teachesNothing() ? next : study.valueOf(move);
        GradedMove graded = GradedMove.of(study, move, value, played);
        return new PlayedMove(
                index,
                graded,
                before.describe(move),
                after.lastAnswer(),
                secretsOrPoints(before, value),
                secretsOrPoints(after, next),
                measure.gain(played.amount(), next.amount()),
                graded.exact() && next.exact());
    }

    private double secretsOrPoints(S state, Estimate value) {
        OptionalInt possibilities = coach.study(state).possibilities();
        return possibilities.isPresent() ? possibilities.getAsInt() : value.amount();
    }
}

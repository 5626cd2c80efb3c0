package hunch.review;

import hunch.core.Coach;
import hunch.core.Estimate;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Measure;
import hunch.core.Moves;
import hunch.core.Narrator;
import hunch.core.Replay;
import hunch.core.Result;
import hunch.core.Round;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Asks the coach about the moves of one finished round. Any call may take a while, and may come from any thread. */
public final class Reviewer<S> {
    private final GameKit<S> kit;
    private final Coach<S> coach;
    private final Replay<S> replay;
    private final Measure measure;

    public Reviewer(GameKit<S> kit, Round round) {
        this.kit = kit;
        this.coach = kit.coach();
        this.replay = kit.replay(round);
        this.measure = coach.measure(replay.state());
    }

    public Replay<S> replay() {
        return replay;
    }

    /** The figures of every move. The reasons take longer, and are left to {@link #study}. */
    public Review review() {
        return review(share -> {});
    }

    /** The same, reporting its progress from 0 to 1. */
    public Review review(DoubleConsumer progress) {
        List<String> moves = replay.moves();
        List<Estimate> values = values(progress);
        List<Verdict> verdicts = new ArrayList<>();
        double help = 0;
        for (int index = 0; index < moves.size(); index++) {
            if (Moves.isPlay(moves.get(index))) {
                verdicts.add(judge(index, values.get(index), values.get(index + 1)));
            } else {
                help += measure.gain(
                        values.get(index).amount(), values.get(index + 1).amount());
            }
        }
        return new Review(
                measure,
                replay.outcome().orElseThrow(),
                moves.contains(Moves.GIVE_UP),
                verdicts,
                values.get(0),
                help,
                Lists.last(values).amount());
    }

    public MoveStudy<S> study(Verdict verdict) {
        return MoveStudy.of(kit, replay.stateBefore(verdict.index()), verdict.choice());
    }

    /** Another move in the place of one that was played; rejected where the rules would have refused it. */
    public Result<MoveStudy<S>> tryInstead(Verdict verdict, String move) {
        if (move.equals(verdict.choice().move())) {
            return Result.accept(study(verdict));
        }
        S state = replay.stateBefore(verdict.index());
        return kit.rules()
                .play(state, move)
                .map(unseen -> MoveStudy.of(
                        kit, state, Judgement.of(coach, state, move, coach.value(state), coach.valueOf(state, move))));
    }

    /** The same, for a move that is still to be read in that position. */
    public Result<MoveStudy<S>> tryInstead(Verdict verdict, Function<S, Result<String>> reading) {
        return verdict.forced()
                ? Result.reject("why.forced")
                : reading.apply(replay.stateBefore(verdict.index())).then(move -> tryInstead(verdict, move));
    }

    /** The value of the position before each move, and last that of the final position. */
    private List<Estimate> values(DoubleConsumer progress) {
        List<Estimate> values = new ArrayList<>(List.of(coach.value(replay.state())));
        for (int index = replay.moves().size() - 1; index >= 0; index--) {
            values.add(0, valueBefore(index, values.get(0)));
            progress.accept(values.size() / (replay.moves().size() + 2.0));
        }
        return values;
    }

    /** Estimates are made to agree with what is sure: no position is worth less than a move in it. */
    private Estimate valueBefore(int index, Estimate next) {
        S state = replay.stateBefore(index);
        String move = replay.moves().get(index);
        Estimate value = coach.value(state);
        if (value.exact()) {
            return value;
        }
        if (!Moves.isPlay(move)) {
            return new Estimate(next.amount(), false);
        }
        if (measure == Measure.GUESSES && coach.tutor().split(state, move).teachesNothing()) {
            return new Estimate(next.amount() - 1, false);
        }
        Estimate played = coach.valueOf(state, move);
        return measure.gain(value.amount(), played.amount()) > 0 ? new Estimate(played.amount(), false) : value;
    }

    private Verdict judge(int index, Estimate value, Estimate next) {
        S before = replay.stateBefore(index);
        S after = replay.stateBefore(index + 1);
        String move = replay.moves().get(index);
        // An answer that was certain has no luck, whatever two estimates make of it.
        Estimate played = coach.tutor().split(before, move).teachesNothing() ? next : coach.valueOf(before, move);
        Judgement choice = Judgement.of(coach, before, move, value, played);
        Narrator<S> narrator = kit.narrator();
        return new Verdict(
                index,
                choice,
                narrator.move(before, move),
                narrator.answer(after),
                narrator.move(before, choice.best()),
                open(before, value),
                open(after, next),
                measure.gain(played.amount(), next.amount()),
                choice.exact() && next.exact());
    }

    private double open(S state, Estimate value) {
        OptionalInt possibilities = coach.possibilities(state);
        return possibilities.isPresent() ? possibilities.getAsInt() : value.amount();
    }
}

package hunch.review;

import hunch.core.Coach;
import hunch.core.Estimate;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Measure;
import hunch.core.Moves;
import hunch.core.Narrator;
import hunch.core.Outcome;
import hunch.core.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Walks through one replay and asks the coach about each move. */
final class Reviewer<S> {
    private final Coach<S> coach;
    private final Narrator<S> narrator;
    private final Replay<S> replay;
    private final Measure measure;

    /** The value of the position before each move, and last that of the final position. */
    private final List<Estimate> values = new ArrayList<>();

    Reviewer(GameKit<S> kit, Replay<S> replay) {
        this.coach = kit.coach();
        this.narrator = kit.narrator();
        this.replay = replay;
        this.measure = coach.measure(replay.state());
    }

    Review review() {
        List<String> moves = replay.moves();
        for (int index = 0; index <= moves.size(); index++) {
            values.add(valueBefore(index));
        }
        List<Verdict> verdicts = new ArrayList<>();
        double help = 0;
        for (int index = 0; index < moves.size(); index++) {
            if (Moves.isPlay(moves.get(index))) {
                verdicts.add(judge(index));
            } else {
                help += measure.gain(
                        values.get(index).amount(), values.get(index + 1).amount());
            }
        }
        Outcome outcome = replay.outcome().orElseThrow();
        return new Review(
                measure,
                outcome,
                moves.contains(Moves.GIVE_UP),
                verdicts,
                values.get(0),
                help,
                Lists.last(values).amount());
    }

    /** An estimate can fall short of the move that was then played, and no position is worth less than a move in it. */
    private Estimate valueBefore(int index) {
        Estimate value = coach.value(replay.stateBefore(index));
        for (int next = index; !value.exact() && next < replay.moves().size(); next++) {
            if (Moves.isPlay(replay.moves().get(next))) {
                Estimate played =
                        coach.valueOf(replay.stateBefore(next), replay.moves().get(next));
                return measure.gain(value.amount(), played.amount()) > 0 ? new Estimate(played.amount(), false) : value;
            }
        }
        return value;
    }

    private Verdict judge(int index) {
        S before = replay.stateBefore(index);
        String move = replay.moves().get(index);
        String bestMove = coach.bestMove(before);
        Estimate played = coach.valueOf(before, move);
        Estimate value = values.get(index);
        Estimate next = values.get(index + 1);
        Optional<Verdict.Chances> chances =
                Verdict.Chances.deciding(coach.chanceToWin(before, bestMove), coach.chanceToWin(before, move));
        // Measured against the hinted move, which may give up a little value to keep the win certain.
        Grade grade = chances.isPresent()
                ? Grade.of(Measure.CHANCE, chances.get().shareLost())
                : Grade.of(
                        measure,
                        measure.gain(
                                played.amount(), coach.valueOf(before, bestMove).amount()));
        return new Verdict(
                index,
                narrator.move(before, move),
                narrator.answer(replay.stateBefore(index + 1)),
                narrator.move(before, grade == Grade.BEST ? move : bestMove),
                openAt(index),
                openAt(index + 1),
                Math.max(0, measure.gain(played.amount(), value.amount())),
                measure.gain(played.amount(), next.amount()),
                grade,
                coach.isForced(before),
                chances,
                coach.overlooked(before, move),
                value.exact() && played.exact() && next.exact());
    }

    private double openAt(int index) {
        OptionalInt possibilities = coach.possibilities(replay.stateBefore(index));
        return possibilities.isPresent()
                ? possibilities.getAsInt()
                : values.get(index).amount();
    }
}

package hunch.review;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Coach;
import hunch.coach.Measure;
import hunch.coach.Split;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import java.util.List;

/**
 * The full explanation of one move, whether it was played or only tried in the review.
 *
 * @param state the position in which the move was made
 * @param value the position's expected result before the move
 * @param other the move that the figures set beside this one: the better move, or else the best
 * @param otherCost what that move costs
 * @param options the best few moves, in a game without a secret
 */
public record MoveReport<S extends State<S>>(
        S state,
        Measure measure,
        double value,
        GradedMove graded,
        String other,
        double otherCost,
        List<Message> known,
        Card card,
        Split split,
        Split otherSplit,
        Split bestSplit,
        List<Study.Option> options) {

    /** Grades a legal move in any position. It may take a while. */
    public static <S extends State<S>> MoveReport<S> of(Coach<S> coach, S state, String move) {
        Study study = coach.study(state);
        return of(study, state, GradedMove.of(study, move, study.value(), study.valueOf(move)));
    }

    /** Explains a move of a reviewed round. It may take a while. */
    public static <S extends State<S>> MoveReport<S> of(Game<S> game, Replay<S> replay, PlayedMove played) {
        S state = replay.stateBefore(played.index());
        return of(game.coach().orElseThrow().study(state), state, played.graded());
    }

    /** Explains {@code move} as an alternative to {@code played}, or rejects it if the rules refuse it. */
    public static <S extends State<S>> Result<MoveReport<S>> instead(
            Game<S> game, Replay<S> replay, PlayedMove played, String move) {
        if (move.equals(played.graded().move())) {
            return Result.accept(of(game, replay, played));
        }
        S state = replay.stateBefore(played.index());
        return state.play(move).map(next -> of(game.coach().orElseThrow(), state, move));
    }

    private static <S extends State<S>> MoveReport<S> of(Study study, S state, GradedMove graded) {
        String other = graded.better().orElse(graded.best());
        return new MoveReport<>(
                state,
                study.measure(),
                study.value().amount(),
                graded,
                other,
                Math.max(
                        0,
                        study.measure()
                                .gain(
                                        study.valueOf(other).amount(),
                                        study.value().amount())),
                study.known(),
                Card.of(study, graded),
                study.split(graded.move()),
                study.split(other),
                study.split(graded.best()),
                study.options(graded.move()));
    }
}

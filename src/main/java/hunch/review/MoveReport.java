package hunch.review;

import hunch.coach.Coach;
import hunch.core.Game;
import hunch.coach.Measure;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.base.Result;
import hunch.coach.Split;
import hunch.core.State;
import hunch.coach.Study;
import java.util.List;

/**
 * All that the review has to say of one choice, whether it was played or only tried.
 *
 * @param state the position in which it was made
 * @param value what the position was worth before the move
 * @param rival the move to play instead, which the choice is set beside
 * @param options the best few moves, in a game without a secret
 */
public record MoveReport<S>(
        S state,
        Measure measure,
        double value,
        Judgement choice,
        Judgement.Better rival,
        List<Message> known,
        Explanation why,
        Split split,
        Split rivalSplit,
        Split bestSplit,
        List<Study.Option> options) {

    /** Grades a legal move in any position. It may take a while. */
    public static <S extends State<S>> MoveReport<S> of(Coach<S> coach, S state, String move) {
        Study study = coach.study(state);
        return of(study, state, Judgement.of(study, move, study.value(), study.valueOf(move)));
    }

    /** Explains a move of a reviewed round. It may take a while. */
    public static <S extends State<S>> MoveReport<S> of(Game<S> game, Replay<S> replay, Verdict verdict) {
        S state = replay.stateBefore(verdict.index());
        return of(game.coach().orElseThrow().study(state), state, verdict.choice());
    }

    /** Explains another move in the place of one that was played, or rejects it as the rules would. */
    public static <S extends State<S>> Result<MoveReport<S>> instead(
            Game<S> game, Replay<S> replay, Verdict verdict, String move) {
        if (move.equals(verdict.choice().move())) {
            return Result.accept(of(game, replay, verdict));
        }
        S state = replay.stateBefore(verdict.index());
        return state.play(move).map(next -> of(game.coach().orElseThrow(), state, move));
    }

    private static <S extends State<S>> MoveReport<S> of(Study study, S state, Judgement choice) {
        Judgement.Better rival = choice.rival(study);
        return new MoveReport<>(
                state,
                study.measure(),
                study.value().amount(),
                choice,
                rival,
                study.known(),
                Explanation.of(study, state, choice, rival),
                study.split(choice.move()),
                study.split(rival.move()),
                study.split(choice.best()),
                study.options(choice.move()));
    }
}

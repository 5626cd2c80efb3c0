package hunch.review;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Split;
import hunch.core.Tutor;
import java.util.List;

/**
 * All that the review has to say of one choice, whether it was played or only tried.
 *
 * @param state the position in which it was made
 * @param options the best few moves, in a game without a secret
 */
public record MoveStudy<S>(
        S state,
        Judgement choice,
        List<Message> known,
        Explanation why,
        Split split,
        Split bestSplit,
        List<Tutor.Option> options) {

    static <S> MoveStudy<S> of(GameKit<S> kit, S state, Judgement choice) {
        Tutor<S> tutor = kit.coach().tutor();
        return new MoveStudy<>(
                state,
                choice,
                tutor.known(state),
                Explanation.of(kit, state, choice),
                tutor.split(state, choice.move()),
                tutor.split(state, choice.best()),
                tutor.options(state, choice.move()));
    }
}

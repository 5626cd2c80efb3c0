package hunch.games.mastermind.view.typing;

import hunch.base.Result;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.text.Translator;
import hunch.text.TypedInput;

/** Reads Mastermind's codes and key pegs. */
public final class MastermindInput implements TypedInput<MastermindState> {
    @Override
    public Result<String> move(Translator words, MastermindState state, String typed) {
        return CodeReader.read(words, state.board(), typed).map(Code::digits);
    }

    @Override
    public Result<String> answer(Translator words, MastermindState state, String typed) {
        return FeedbackReader.readPossible(state.board().pegs(), typed).map(Feedback::toString);
    }
}

package hunch.games.mastermind.view.typing;

import hunch.core.Message;
import hunch.core.Result;
import hunch.games.mastermind.Board;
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
    public Result<String> secret(Translator words, String variant, String typed) {
        return CodeReader.read(words, Board.of(variant), typed).map(Code::digits);
    }

    @Override
    public Result<String> coveredSecret(Translator words, String variant, String typed) {
        Board board = Board.of(variant);
        return CodeReader.digits(words, board, typed).value().isPresent()
                ? secret(words, variant, typed)
                : Result.reject("mastermind.refuse.covered", board.digitRange());
    }

    @Override
    public Message secretForm(String variant) {
        Board board = Board.of(variant);
        return Message.of(
                board.repeats() ? "mastermind.secret.form" : "mastermind.secret.form.unique",
                board.pegs(),
                new Code(Code.DIGITS.substring(0, board.colours())));
    }

    @Override
    public Result<String> answer(Translator words, String variant, String typed) {
        return FeedbackReader.readPossible(Board.of(variant).pegs(), typed).map(Feedback::toString);
    }
}

package hunch.games.puzzle.view;

import hunch.base.Result;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.view.typing.CodeReader;
import hunch.games.puzzle.PuzzleState;
import hunch.text.Translator;
import hunch.text.TypedInput;

/** Parses a puzzle's answer, which is typed like a Mastermind guess. */
final class PuzzleInput implements TypedInput<PuzzleState> {
    @Override
    public Result<String> move(Translator words, PuzzleState state, String typed) {
        return CodeReader.read(words, state.puzzle().board(), typed).map(Code::digits);
    }
}

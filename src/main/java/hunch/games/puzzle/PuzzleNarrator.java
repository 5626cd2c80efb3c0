package hunch.games.puzzle;

import hunch.core.Message;
import hunch.core.Narrator;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Objection;
import java.util.List;

/** Describes puzzles and their answers. */
public final class PuzzleNarrator implements Narrator<PuzzleState> {
    @Override
    public Message variant(String variant) {
        return Message.verbatim(variant.replace('x', '×'));
    }

    @Override
    public Message rules(String variant) {
        Board board = PuzzleRules.board(variant);
        return Message.of("puzzle.rules", board.pegs(), board.colours());
    }

    @Override
    public Message progress(PuzzleState state) {
        return Message.of("puzzle.progress", state.puzzle().clues().size());
    }

    @Override
    public Message move(PuzzleState before, String move) {
        return Message.verbatim(new Code(move));
    }

    @Override
    public Message answer(PuzzleState after) {
        return result(after);
    }

    @Override
    public Message result(PuzzleState state) {
        return state.objection()
                .map(Objection::message)
                .orElse(Message.of(state.solved() ? "puzzle.won" : "puzzle.given-up"));
    }

    /** With one answer there is no pattern to show. */
    @Override
    public List<String> pattern(PuzzleState state) {
        return List.of();
    }
}

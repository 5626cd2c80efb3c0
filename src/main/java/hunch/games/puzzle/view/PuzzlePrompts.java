package hunch.games.puzzle.view;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import java.util.List;

/** The prompts and reports of the puzzles in plain mode. */
final class PuzzlePrompts extends GamePrompts<PuzzleState> {
    PuzzlePrompts(Game<PuzzleState> game) {
        super(game, new PuzzleInput());
    }

    @Override
    public List<Message> rules(PuzzleState state) {
        return List.of(
                state.variant().rules(),
                Message.of("puzzle.how"),
                state.puzzle().board().legend(),
                Message.of("puzzle.how.typing"));
    }

    @Override
    public List<Message> welcome() {
        return List.of(Message.of("puzzle.how"), Message.of("puzzle.how.typing"));
    }

    @Override
    public void open(LineConsole console, PuzzleState state, boolean first) {
        Board board = state.puzzle().board();
        List<Clue> clues = state.puzzle().clues();
        console.say("puzzle.rules", board.pegs(), board.colours());
        console.say(board.legend());
        for (int index = 0; index < clues.size(); index++) {
            console.say(clues.get(index).line(index + 1));
        }
    }

    @Override
    public Message prompt(LineConsole console, PuzzleState state) {
        return Message.of("puzzle.prompt");
    }

    /** Prints nothing: the only move ends the round, and {@link #close} prints the result. */
    @Override
    public void report(LineConsole console, PuzzleState after) {}

    @Override
    public void close(LineConsole console, PuzzleState state, Round finished, List<Message> standing) {
        console.say(state.result());
        console.say(
                "mastermind.code-was",
                console.words().say(state.puzzle().solution().colourNames()));
        console.say(standing);
        console.say("puzzle.how.proof");
    }
}

package hunch.games.puzzle.view;

import hunch.core.Game;
import hunch.base.Message;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import java.util.List;

/** Puzzles, line by line. */
final class PuzzleDialogue extends Dialogue<PuzzleState> {
    PuzzleDialogue(Game<PuzzleState> game) {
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
    public void open(Conversation talk, PuzzleState state, boolean first) {
        Board board = state.puzzle().board();
        List<Clue> clues = state.puzzle().clues();
        talk.say("puzzle.rules", board.pegs(), board.colours());
        talk.say(board.legend());
        for (int index = 0; index < clues.size(); index++) {
            talk.say(clues.get(index).line(index + 1));
        }
    }

    @Override
    public Message prompt(Conversation talk, PuzzleState state) {
        return Message.of("puzzle.prompt");
    }

    /** The one move ends the round, so its closing says it all. */
    @Override
    public void report(Conversation talk, PuzzleState after) {}

    @Override
    public void close(Conversation talk, PuzzleState state, Round finished, List<Message> standing) {
        talk.say(state.result());
        talk.say(
                "mastermind.code-was",
                talk.words().say(state.puzzle().solution().colourNames()));
        talk.say(standing);
        talk.say("puzzle.how.proof");
    }
}

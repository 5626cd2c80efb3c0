package hunch.games.puzzle.view;

import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.puzzle.PuzzleRules;
import hunch.games.puzzle.PuzzleState;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import java.util.List;

/** Puzzles, line by line. */
final class PuzzleDialogue extends Dialogue<PuzzleState> {
    PuzzleDialogue(GameKit<PuzzleState> kit) {
        super(kit, new PuzzleInput());
    }

    @Override
    protected String chooseVariant(Conversation talk, List<String> among) {
        return kit().rules().defaultVariant();
    }

    @Override
    protected List<Message> rules(String variant) {
        return List.of(
                kit().narrator().rules(variant),
                Message.of("puzzle.how"),
                PuzzleRules.board(variant).legend(),
                Message.of("puzzle.how.typing"));
    }

    @Override
    protected void welcome(Conversation talk) {
        talk.say("puzzle.how");
        talk.say("puzzle.how.typing");
    }

    @Override
    protected void open(Conversation talk, PuzzleState state) {
        Board board = state.puzzle().board();
        List<Clue> clues = state.puzzle().clues();
        talk.say("puzzle.rules", board.pegs(), board.colours());
        talk.say(board.legend());
        for (int index = 0; index < clues.size(); index++) {
            talk.say(clues.get(index).line(index + 1));
        }
    }

    @Override
    protected Message prompt(Conversation talk, PuzzleState state) {
        return Message.of("puzzle.prompt");
    }

    /** The one move ends the round, so its closing says it all. */
    @Override
    protected void report(Conversation talk, PuzzleState after) {}

    @Override
    protected void close(Conversation talk, PuzzleState state, Round finished, List<Message> standing) {
        talk.say(kit().narrator().result(state));
        talk.say(
                "mastermind.code-was",
                talk.words().say(state.puzzle().solution().colourNames()));
        talk.say(standing);
        talk.say("puzzle.how.proof");
    }
}

package hunch.games.mastermind.view;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ShownRound;
import hunch.ui.widgets.Frame;
import java.util.Optional;
import java.util.Set;

/** The play area of Mastermind: the board, and beside it the notes and the hints. */
final class MastermindArea extends PlayArea<MastermindState> {
    private final CodeEditor editor;

    MastermindArea(ShownRound<MastermindState> shown, CodeEditor editor) {
        super(shown, editor);
        this.editor = editor;
        editor.restore(shown.round().notes());
        editor.dressBoard(board ->
                board.covered().lit(shown.litRows()).holes(shown.state().board().guesses()));
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        CodeLayout layout = new CodeLayout(shown, editor);
        return layout.arrange(room, aside, finishedBoard(layout.uncovered()), this::framed);
    }

    @Override
    public String notes() {
        return editor.write();
    }

    private Frame framed(Component board) {
        int guess = shown.state().clues().size() + (shown.over() ? 0 : 1);
        return new Frame(
                guess == 0
                        ? ""
                        : window.say("panel.guess", guess, shown.state().board().guesses()),
                board);
    }

    /** Builds the board of a finished round, which lights the winning row or else uncovers the secret. */
    private BoardWidget finishedBoard(double uncovered) {
        MastermindState state = shown.state();
        BoardWidget board = new BoardWidget(window.appearance(), state.board(), state.clues())
                .marked(MoveMarks.of(shown.squares()));
        return state.solved() ? board.lit(Set.of(state.clues().size() - 1)) : board.secret(state.secret(), uncovered);
    }

    @Override
    public void bind(Bindings keys) {
        editor.bindRowOrNotes(keys);
    }

    @Override
    public void bindMore(Bindings keys) {
        editor.bindTools(keys, true);
    }

    /** Returns a confirmation if {@code move} repeats an earlier guess, and readies the row to be typed over. */
    @Override
    public Optional<Confirmation> confirmation(String move) {
        Code guess = new Code(move);
        int row = shown.state().clues().stream().map(Clue::guess).toList().indexOf(guess) + 1;
        if (row == 0) {
            return Optional.empty();
        }
        editor.copy(guess);
        return Optional.of(new Confirmation(
                Message.of("mastermind.again.title"),
                Message.of("mastermind.again.text", guess, row),
                Message.of("mastermind.again.stay"),
                Message.of("mastermind.again.go")));
    }
}

package hunch.games.mastermind.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.ui.Dialog;
import hunch.ui.Navigator;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.RoundScreen;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A round of Mastermind on screen. */
final class MastermindArea extends CodeArea<MastermindState> {
    MastermindArea(RoundScreen<MastermindState> screen, CodeEditor editor) {
        super(screen, editor);
        editor.dressBoard(board -> board.covered()
                .lit(screen.litRows())
                .holes(screen.state().board().guesses()));
    }

    @Override
    protected Frame framed(Component board) {
        int guess = screen.state().clues().size() + (screen.round().over() ? 0 : 1);
        return new Frame(
                guess == 0
                        ? ""
                        : screen.say(
                                "panel.guess", guess, screen.state().board().guesses()),
                board);
    }

    @Override
    protected BoardWidget finishedBoard(double uncovered) {
        MastermindState state = screen.state();
        return new BoardWidget(screen.appearance(), state.board(), state.clues())
                .secret(state.secret(), uncovered)
                .lit(state.solved() ? Set.of(state.clues().size() - 1) : Set.of())
                .holes(state.board().guesses());
    }

    @Override
    public void bind(Bindings keys) {
        editor.bindWithNotes(keys, "key.guess", true);
    }

    /** A guess that was made before is played only after a question. */
    @Override
    protected void submit() {
        List<Code> guesses = screen.state().clues().stream().map(Clue::guess).toList();
        Optional<Code> repeated = editor.move().value().map(Code::new).filter(guesses::contains);
        if (repeated.isEmpty()) {
            super.submit();
            return;
        }
        editor.copy(repeated.get());
        Navigator navigator = screen.routes().navigator();
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("mastermind.again.title"),
                Message.of("mastermind.again.text", repeated.get(), guesses.indexOf(repeated.get()) + 1),
                Message.of("mastermind.again.stay"),
                new Dialog.Choice(Message.of("mastermind.again.go"), super::submit)));
    }
}

package hunch.games.mastermind.view;

import hunch.core.Message;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.ui.Dialog;
import hunch.ui.Navigator;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.RoundScreen;
import hunch.ui.widgets.Frame;
import java.util.Set;

/** A round of Mastermind on screen. */
final class MastermindArea extends CodeArea<MastermindState> {

    MastermindArea(RoundScreen<MastermindState> screen) {
        super(screen, screen.state().board());
    }

    @Override
    protected Frame framed(BoardWidget widget) {
        int guess = screen.state().clues().size() + (screen.round().over() ? 0 : 1);
        return new Frame(guess == 0 ? "" : screen.say("panel.guess", guess, board.guesses()), widget);
    }

    @Override
    protected BoardWidget boardWidget() {
        MastermindState state = screen.state();
        if (!screen.round().over()) {
            return editor.board(state.clues(), this::submit)
                    .covered()
                    .lit(screen.litRows())
                    .holes(board.guesses());
        }
        return new BoardWidget(screen.appearance(), board, state.clues())
                .secret(state.secret(), uncovered())
                .lit(state.solved() ? Set.of(state.clues().size() - 1) : Set.of())
                .holes(board.guesses());
    }

    @Override
    public void bind(Bindings keys) {
        editor.bind(keys, screen.state().clues(), "key.guess", this::submit);
        editor.bindLocking(keys);
    }

    private void submit() {
        String digits = editor.entry().digits();
        int earlier = screen.state().clues().stream()
                .map(clue -> clue.guess().digits())
                .toList()
                .indexOf(digits);
        if (earlier < 0) {
            guess(digits);
            return;
        }
        editor.entry().copy(new Code(digits));
        Navigator navigator = screen.routes().navigator();
        navigator.open(Dialog.confirm(
                navigator,
                Message.of("mastermind.again.title"),
                Message.of("mastermind.again.text", new Code(digits), earlier + 1),
                Message.of("mastermind.again.stay"),
                new Dialog.Choice(Message.of("mastermind.again.go"), () -> guess(digits))));
    }

    private void guess(String digits) {
        if (screen.move(digits)) {
            editor.nextRow();
        }
    }
}

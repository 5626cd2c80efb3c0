package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.GuessEditor;
import hunch.ui.Dialog;
import hunch.ui.Navigator;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.widgets.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A round of Mastermind on screen: the board, and beside it the notes and the hints. */
final class MastermindArea implements PlayArea {
    /** The secret is uncovered in this share of the finale. */
    private static final double UNCOVERING = 0.4;

    private final RoundScreen<MastermindState> screen;
    private final Board board;
    private final GuessEditor editor;
    private BoardWidget shown;

    MastermindArea(RoundScreen<MastermindState> screen) {
        this.screen = screen;
        this.board = screen.state().board();
        this.editor = new GuessEditor(screen, board, screen.round().round().notes());
        this.shown = boardWidget();
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        boolean over = screen.round().over();
        int guess = screen.state().clues().size() + (over ? 0 : 1);
        shown = boardWidget();
        String title = guess == 0 ? "" : screen.say("panel.guess", guess, board.guesses());
        List<Component> side = new ArrayList<>();
        if (!over) {
            side.add(editor.framedNotes(room));
        }
        aside.ifPresent(panel -> side.add(grow(panel)));
        return row(
                grow(new Frame(title, shown).corner(screen.clock()).tight()),
                wide(GuessEditor.sideWidth(room), column(side)));
    }

    private BoardWidget boardWidget() {
        MastermindState state = screen.state();
        if (!screen.round().over()) {
            return editor.board(state.clues(), this::submit)
                    .covered()
                    .lit(screen.litRows())
                    .holes(board.guesses());
        }
        return new BoardWidget(screen.appearance(), board, state.clues())
                .secret(state.secret(), screen.finale().progress() / UNCOVERING)
                .lit(state.solved() ? Set.of(state.clues().size() - 1) : Set.of())
                .holes(board.guesses());
    }

    @Override
    public Interactable focus() {
        return editor.focus(shown);
    }

    @Override
    public void bind(Bindings keys) {
        editor.bind(keys, screen.state().clues(), "key.guess", this::submit);
    }

    @Override
    public String notes() {
        return editor.write();
    }

    @Override
    public Optional<Message> pasted(String text) {
        return editor.pasted(text);
    }

    @Override
    public Message stray(String typed) {
        return editor.stray(typed);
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

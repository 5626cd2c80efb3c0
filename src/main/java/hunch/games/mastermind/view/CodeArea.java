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
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.GuessEditor;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.widgets.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A round on screen in which the player puts a code together: the board, and beside it the notes and the hints. */
public abstract class CodeArea<S> implements PlayArea {
    /** The secret is uncovered in this share of the finale. */
    private static final double UNCOVERING = 0.4;

    protected final RoundScreen<S> screen;
    protected final GuessEditor editor;
    protected final Board board;
    private BoardWidget shown;

    protected CodeArea(RoundScreen<S> screen, Board board) {
        this.screen = screen;
        this.board = board;
        this.editor = new GuessEditor(screen, board, screen.round().round().notes());
        this.shown = new BoardWidget(screen.appearance(), board, List.of());
    }

    /** The board as the round stands. */
    protected abstract BoardWidget boardWidget();

    protected abstract Frame framed(BoardWidget widget);

    /** How much of the secret is in sight once the round is over. */
    protected final double uncovered() {
        return screen.finale().progress() / UNCOVERING;
    }

    @Override
    public final Component arrange(TerminalSize room, Optional<Component> aside) {
        shown = boardWidget();
        List<Component> side = new ArrayList<>();
        if (!screen.round().over()) {
            side.add(editor.framedNotes(room));
        }
        aside.ifPresent(panel -> side.add(grow(panel)));
        return row(grow(framed(shown).corner(screen.clock()).tight()), wide(GuessEditor.sideWidth(room), column(side)));
    }

    @Override
    public final Interactable focus() {
        return editor.focus(shown);
    }

    @Override
    public final String notes() {
        return editor.write();
    }

    @Override
    public final Optional<Message> pasted(String text) {
        return editor.pasted(text);
    }

    @Override
    public final Message stray(String typed) {
        return editor.stray(typed);
    }

    @Override
    public final List<Message> temptingWords() {
        return board.colourNames();
    }
}

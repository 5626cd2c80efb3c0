package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.core.State;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.widgets.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A round on screen in which the player puts a code together: the board, and beside it the notes and the hints. */
public abstract class CodeArea<S extends State<S>> extends PlayArea<S> {
    /** The secret is uncovered in this share of the closing animation. */
    private static final double UNCOVERING = 0.4;

    protected final CodeEditor editor;

    protected CodeArea(RoundScreen<S> screen, CodeEditor editor) {
        super(screen, editor);
        this.editor = editor;
        editor.restore(screen.round().round().notes());
    }

    /** The board of a round that is over, with this share of its secret uncovered. */
    protected abstract BoardWidget finishedBoard(double uncovered);

    protected abstract Frame framed(Component board);

    @Override
    public final Component arrange(TerminalSize room, Optional<Component> aside) {
        boolean over = screen.round().over();
        List<Component> side = new ArrayList<>(over ? List.of() : List.of(editor.framedNotes(room)));
        aside.ifPresent(panel -> side.add(grow(panel)));
        BoardWidget finished = finishedBoard(screen.finale().progress() / UNCOVERING);
        // The result gives way to a wide board, whose answers must stay in words.
        int width = over
                ? Math.min(sideWidth(room), room.getColumns() - finished.narrowest() - 2)
                : CodeEditor.sideWidth(room);
        return row(
                grow(framed(over ? finished : editor.component())
                        .corner(screen.clock())
                        .tight()),
                wide(width, column(side)));
    }

    @Override
    public final String notes() {
        return editor.write();
    }
}

package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ShownRound;
import hunch.ui.widgets.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lays out a round in which the player puts a code together: the board, and beside it the notes and the hints. */
public record CodeLayout(ShownRound<?> shown, CodeEditor editor) {
    /** The share of the closing animation during which the secret is uncovered. */
    private static final double UNCOVERING = 0.4;

    /** Returns the share of the secret to show. A value of 1 or more means all of it. */
    public double uncovered() {
        return shown.finale().progress() / UNCOVERING;
    }

    /** Builds the screen's body. {@code finished} is the board to show once the round is over. */
    public Component arrange(
            TerminalSize room, Optional<Component> aside, BoardWidget finished, Function<Component, Frame> framing) {
        boolean over = shown.over();
        List<Component> side = new ArrayList<>(over ? List.of() : List.of(editor.framedNotes(room)));
        aside.ifPresent(panel -> side.add(grow(panel)));
        // Narrow the result panel if the board needs the width to show its answers in words.
        int width = over
                ? Math.min(PlayArea.sideWidth(room), room.getColumns() - finished.narrowest() - 2)
                : CodeEditor.sideWidth(room);
        return row(
                grow(framing.apply(over ? finished : editor.component())
                        .corner(shown.clock())
                        .tight()),
                wide(width, column(side)));
    }
}

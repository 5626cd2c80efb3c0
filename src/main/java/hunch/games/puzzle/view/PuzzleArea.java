package hunch.games.puzzle.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.Message;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.GuessEditor;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleState;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A puzzle on screen: its rows with the answer beneath them, and beside them the notes and the hints. */
final class PuzzleArea implements PlayArea {
    /** The solution is uncovered in this share of the finale. */
    private static final double UNCOVERING = 0.4;

    private final RoundScreen<PuzzleState> screen;
    private final Puzzle puzzle;
    private final GuessEditor editor;
    private BoardWidget shown;

    PuzzleArea(RoundScreen<PuzzleState> screen) {
        this.screen = screen;
        this.puzzle = screen.state().puzzle();
        this.editor =
                new GuessEditor(screen, puzzle.board(), screen.round().round().notes());
        this.shown = board();
    }

    @Override
    public Component arrange(TerminalSize room, Optional<Component> aside) {
        boolean over = screen.round().over();
        shown = board();
        List<Component> side = new ArrayList<>(over ? List.of() : List.of(editor.framedNotes(room)));
        aside.ifPresent(panel -> side.add(grow(panel)));
        Frame frame = new Frame(screen.say("puzzle.panel"), shown)
                .corner(screen.clock())
                .caption(over ? Line.EMPTY : Line.of(screen.say("puzzle.one-answer"), Ink.DIM));
        return row(grow(frame.tight()), wide(GuessEditor.sideWidth(room), column(side)));
    }

    private BoardWidget board() {
        if (!screen.round().over()) {
            return editor.board(puzzle.clues(), this::submit).covered().lit(screen.litRows());
        }
        return new BoardWidget(screen.appearance(), puzzle.board(), puzzle.clues())
                .secret(puzzle.solution(), screen.finale().progress() / UNCOVERING)
                .lit(screen.state()
                        .objection()
                        .map(objection -> Set.of(objection.row() - 1))
                        .orElse(Set.of()));
    }

    private void submit() {
        screen.move(editor.entry().digits());
    }

    @Override
    public void bind(Bindings keys) {
        editor.bind(keys, puzzle.clues(), "key.answer", this::submit);
    }

    @Override
    public Interactable focus() {
        return editor.focus(shown);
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
}

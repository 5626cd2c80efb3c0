package hunch.games.puzzle.view;

import hunch.games.mastermind.view.CodeArea;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleState;
import hunch.ui.keys.Bindings;
import hunch.ui.screens.RoundScreen;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.Set;

/** A puzzle on screen: its rows with the answer beneath them. */
final class PuzzleArea extends CodeArea<PuzzleState> {
    private final Puzzle puzzle;

    PuzzleArea(RoundScreen<PuzzleState> screen) {
        super(screen, screen.state().puzzle().board());
        this.puzzle = screen.state().puzzle();
    }

    @Override
    protected Frame framed(BoardWidget widget) {
        return new Frame(screen.say("puzzle.panel"), widget)
                .caption(screen.round().over() ? Line.EMPTY : Line.of(screen.say("puzzle.one-answer"), Ink.DIM));
    }

    @Override
    protected BoardWidget boardWidget() {
        if (!screen.round().over()) {
            return editor.board(puzzle.clues(), this::submit).covered().lit(screen.litRows());
        }
        return new BoardWidget(screen.appearance(), puzzle.board(), puzzle.clues())
                .secret(puzzle.solution(), uncovered())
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
}

package hunch.games.puzzle.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Hints;
import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.view.CodeArea;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.puzzle.HintsByMarks;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHints;
import hunch.games.puzzle.PuzzleState;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.RoundScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Set;

/** A puzzle on screen: its rows with the answer beneath them. */
final class PuzzleArea extends CodeArea<PuzzleState> {
    private final Puzzle puzzle;

    private final Hints<PuzzleState> hints;

    /** A copy of the marks, which the thread that works out a hint may read. */
    private volatile List<Fact> marks = List.of();

    PuzzleArea(RoundScreen<PuzzleState> screen, CodeEditor editor, PuzzleHints proofs) {
        super(screen, editor);
        this.hints = new HintsByMarks(proofs, () -> marks);
        this.puzzle = screen.state().puzzle();
        editor.dressBoard(board -> board.covered().lit(screen.litRows()));
    }

    @Override
    public Hints<PuzzleState> hints() {
        marks = editor.marks();
        return hints;
    }

    /** After a wrong answer the solution stays covered, so that the player can try again. */
    private boolean mayTryAgain() {
        return screen.state().objection().isPresent();
    }

    @Override
    protected Frame framed(Component board) {
        Line caption = mayTryAgain()
                ? Line.of("t ", Ink.ACCENT).plus(screen.say("puzzle.try-again"), Ink.TEXT)
                : Line.of(screen.round().over() ? "" : screen.say("puzzle.one-answer"), Ink.DIM);
        return new Frame(screen.say("puzzle.panel"), board).caption(caption);
    }

    @Override
    protected BoardWidget finishedBoard(double uncovered) {
        return new BoardWidget(screen.appearance(), puzzle.board(), puzzle.clues())
                .secret(puzzle.solution(), mayTryAgain() ? 0 : uncovered)
                .lit(screen.state()
                        .objection()
                        .map(objection -> Set.of(objection.row() - 1))
                        .orElse(Set.of()));
    }

    @Override
    public void bind(Bindings keys) {
        editor.bindWithNotes(keys, "key.answer", false);
    }

    /** No row is the solution, so an answer that copies one can only be a slip. */
    @Override
    protected void submit() {
        int row = editor.move()
                .value()
                .map(digits -> puzzle.clues().stream().map(Clue::guess).toList().indexOf(new Code(digits)))
                .orElse(-1);
        if (row < 0) {
            super.submit();
        } else {
            screen.tell(Message.of("puzzle.refuse.row", row + 1));
        }
    }

    @Override
    public void bindEnding(Bindings keys) {
        if (mayTryAgain()) {
            Routes routes = screen.routes();
            keys.on(
                    Shortcut.letter('t'),
                    "key.try-again",
                    () -> routes.playInstead(routes.session()
                            .rounds()
                            .retry(screen.round().round(), 0)
                            .withNotes(editor.write())));
        }
    }
}

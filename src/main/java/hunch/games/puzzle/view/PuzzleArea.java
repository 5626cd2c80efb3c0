package hunch.games.puzzle.view;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Result;
import hunch.coach.Hints;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.view.CodeLayout;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.puzzle.HintsByMarks;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHints;
import hunch.games.puzzle.PuzzleState;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The play area of a puzzle: the clues, with the row for the player's answer under them. */
final class PuzzleArea extends PlayArea<PuzzleState> {
    private final CodeEditor editor;
    private final Puzzle puzzle;

    private final Hints<PuzzleState> hints;

    /** A copy of the marks, which the thread that works out a hint may read. */
    private volatile List<Fact> marks = List.of();

    PuzzleArea(ShownRound<PuzzleState> shown, CodeEditor editor, PuzzleHints proofs) {
        super(shown, editor);
        this.editor = editor;
        editor.restore(shown.round().notes());
        this.hints = new HintsByMarks(proofs, () -> marks);
        this.puzzle = shown.state().puzzle();
        editor.dressBoard(board -> board.covered().lit(shown.litRows()));
    }

    @Override
    public Hints<PuzzleState> hints() {
        marks = editor.marks();
        return hints;
    }

    /** Returns true after a wrong answer. The solution then stays covered, so that the player can try again. */
    private boolean mayTryAgain() {
        return shown.state().objection().isPresent();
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
        Line caption = mayTryAgain()
                ? Line.of("t ", Ink.ACCENT).plus(window.say("puzzle.try-again"), Ink.TEXT)
                : Line.of(shown.over() ? "" : window.say("puzzle.one-answer"), Ink.DIM);
        return new Frame(shown.over() ? "" : window.say("puzzle.panel"), board).caption(caption);
    }

    private BoardWidget finishedBoard(double uncovered) {
        return new BoardWidget(window.appearance(), puzzle.board(), puzzle.clues())
                .secret(puzzle.solution(), mayTryAgain() ? 0 : uncovered)
                .lit(shown.state()
                        .objection()
                        .map(objection -> Set.of(objection.row() - 1))
                        .orElse(Set.of()));
    }

    @Override
    public void bind(Bindings keys) {
        editor.bindRowOrNotes(keys);
    }

    @Override
    public SubmitKey submitKey() {
        return new SubmitKey(Shortcut.ENTER, "key.answer");
    }

    @Override
    public void bindMore(Bindings keys) {
        editor.bindTools(keys, false);
    }

    /** Refuses an answer that copies a row. No row is the solution, so that can only be a slip. */
    @Override
    public Result<String> move() {
        return editor.move().then(digits -> {
            int row = puzzle.clues().stream().map(Clue::guess).toList().indexOf(new Code(digits)) + 1;
            return row == 0 ? Result.accept(digits) : Result.reject("puzzle.refuse.row", row);
        });
    }

    @Override
    public void bindEnding(Bindings keys) {
        if (mayTryAgain()) {
            Routes routes = shown.routes();
            keys.on(
                    Shortcut.letter('t'),
                    "key.try-again",
                    () -> routes.playInstead(
                            routes.session().rounds().retry(shown.round(), 0).withNotes(editor.write())));
        }
    }
}

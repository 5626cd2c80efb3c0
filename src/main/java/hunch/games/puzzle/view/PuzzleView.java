package hunch.games.puzzle.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Game;
import hunch.core.Round;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHints;
import hunch.games.puzzle.PuzzleState;
import hunch.text.round.RoundWording;
import hunch.ui.HunchWindow;
import hunch.ui.Screen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The full-screen view of the puzzles. */
final class PuzzleView extends GameView<PuzzleState> {
    private final PuzzleHints hints;

    PuzzleView(Game<PuzzleState> game, PuzzleHints hints) {
        super(game, new PuzzleInput());
        this.hints = hints;
    }

    /** Builds a preview of the board. It hides the clues of an unanswered puzzle, since the timer is not running. */
    @Override
    public Component picture(Appearance appearance, PuzzleState state) {
        Puzzle puzzle = state.puzzle();
        return state.answer().isPresent()
                ? new BoardWidget(appearance, puzzle.board(), puzzle.clues()).covered()
                : new BoardWidget(appearance, puzzle.board(), List.of())
                        .covered()
                        .holes(puzzle.clues().size());
    }

    @Override
    public CodeEditor editor(HunchWindow window, Supplier<PuzzleState> position) {
        return new CodeEditor(
                window,
                position.get().puzzle().board(),
                () -> position.get().puzzle().clues());
    }

    @Override
    public PlayArea<PuzzleState> area(HunchWindow window, ShownRound<PuzzleState> shown) {
        return new PuzzleArea(shown, editor(window, shown::state), hints);
    }

    @Override
    public Optional<Screen> solution(Routes routes, Round finished) {
        return Optional.of(new ProofScreen(
                routes.navigator(),
                RoundWording.title(game(), finished),
                game().replay(finished).state().puzzle(),
                hints));
    }
}

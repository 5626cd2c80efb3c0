package hunch.games.puzzle.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.puzzle.Puzzle;
import hunch.games.puzzle.PuzzleHinter;
import hunch.games.puzzle.PuzzleRules;
import hunch.games.puzzle.PuzzleState;
import hunch.text.RoundWording;
import hunch.text.TypedInput;
import hunch.ui.Screen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.RoundScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;

/** Puzzles on the shared screens. */
record PuzzleView(GameKit<PuzzleState> kit, PuzzleHinter hinter) implements GameView<PuzzleState> {
    private static final int EXAMPLE_SEED = 3;

    @Override
    public TypedInput<PuzzleState> input() {
        return new PuzzleInput();
    }

    @Override
    public PlayArea area(RoundScreen<PuzzleState> screen) {
        return new PuzzleArea(screen);
    }

    /** A saved puzzle shows no rows here, since its clock is not running. */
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
    public PuzzleState example(String variant) {
        Puzzle puzzle = PuzzleRules.puzzle(variant, EXAMPLE_SEED);
        return new PuzzleState(puzzle, 0, Optional.of(puzzle.solution()));
    }

    @Override
    public Message hintOffer(PuzzleState state) {
        return Message.of(state.hintsAsked() == 0 ? "puzzle.offer.first" : "puzzle.offer.next");
    }

    @Override
    public Optional<Screen> solution(Routes routes, Round finished) {
        return Optional.of(new ProofScreen(
                routes.navigator(),
                RoundWording.title(kit, finished),
                kit.replay(finished).state().puzzle(),
                hinter));
    }
}

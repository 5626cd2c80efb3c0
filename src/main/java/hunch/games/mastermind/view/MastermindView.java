package hunch.games.mastermind.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Exercise;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.Pegs;
import hunch.games.mastermind.view.typing.MastermindInput;
import hunch.play.Opening;
import hunch.text.TypedInput;
import hunch.ui.HunchWindow;
import hunch.ui.Screen;
import hunch.ui.screens.BreakerBoard;
import hunch.ui.screens.ExerciseBoard;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.RoundScreen;
import hunch.ui.screens.Routes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Mastermind on the shared screens. */
record MastermindView(GameKit<MastermindState> kit) implements GameView<MastermindState> {
    private static final int EXAMPLE_ROWS = 3;

    @Override
    public TypedInput<MastermindState> input() {
        return new MastermindInput();
    }

    @Override
    public PlayArea area(RoundScreen<MastermindState> screen) {
        return new MastermindArea(screen);
    }

    @Override
    public Component picture(Appearance appearance, MastermindState state) {
        return new BoardWidget(appearance, state.board(), state.clues())
                .wordless()
                .holes(state.solved() ? 0 : state.board().guesses());
    }

    @Override
    public MastermindState example(String variant) {
        Board board = Board.of(variant);
        SeededRandom random = new SeededRandom(board.colours());
        Code secret = board.draw(random);
        Stream<Code> tries = Stream.generate(() -> board.draw(random)).filter(guess -> !guess.equals(secret));
        List<Clue> clues = Stream.concat(tries.limit(Math.min(EXAMPLE_ROWS, board.guesses()) - 1), Stream.of(secret))
                .map(guess -> new Clue(guess, secret.answer(guess)))
                .toList();
        return new MastermindState(board, secret, clues, 0);
    }

    @Override
    public List<MenuRow> menuRows(String lastVariant) {
        List<String> boards = Board.NAMES.contains(lastVariant) ? Board.NAMES : Lists.plus(Board.NAMES, lastVariant);
        return List.of(new MenuRow(kit.name(), Lists.plus(boards, CUSTOM), lastVariant));
    }

    @Override
    public Message label(String variant) {
        Board board = Board.of(variant);
        return Board.NAMES.contains(variant)
                ? kit.narrator().variant(variant)
                : Message.verbatim(board.pegs() + "×" + board.colours());
    }

    @Override
    public void chooseVariant(Routes routes, List<String> among) {
        if (among.contains(CUSTOM)) {
            Board last = Board.of(routes.session().lastVariant(kit.rules()));
            routes.navigator().open(new CustomBoardScreen(routes, this, last));
        } else {
            GameView.super.chooseVariant(routes, among);
        }
    }

    @Override
    public Optional<BreakerBoard> breakerBoard(HunchWindow window, String variant) {
        return Optional.of(new MastermindBreakerBoard(window, Board.of(variant)));
    }

    @Override
    public Message hintOffer(MastermindState state) {
        return Message.of("mastermind.offer." + state.hintsAsked());
    }

    @Override
    public Optional<Line> illustrate(Object detail, Palette palette) {
        return detail instanceof Code code ? Optional.of(Pegs.code(code, palette)) : Optional.empty();
    }

    @Override
    public Optional<ReviewView<MastermindState>> review() {
        return Optional.of(new MastermindReview());
    }

    @Override
    public Optional<Function<Opening.ShowAnalysis, Screen>> analysis(Routes routes) {
        return Optional.of(opening -> new AnalysisScreen(routes, this, RealGame.of(opening.variant(), opening.rows())));
    }

    @Override
    public ExerciseBoard exerciseBoard(HunchWindow window, Exercise<MastermindState> exercise) {
        return exercise.form() == Exercise.Form.REPLY
                ? new ScoringBoard(window, exercise.position())
                : new LessonBoard(window, exercise.position());
    }
}

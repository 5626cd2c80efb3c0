package hunch.games.mastermind.view;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.core.Game;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodeEditor;
import hunch.games.mastermind.view.board.Pegs;
import hunch.games.mastermind.view.typing.MastermindInput;
import hunch.play.Destination;
import hunch.ui.HunchWindow;
import hunch.ui.Screen;
import hunch.ui.screens.CodebreakerBoard;
import hunch.ui.screens.Editor;
import hunch.ui.screens.GameView;
import hunch.ui.screens.PlayArea;
import hunch.ui.screens.ReviewView;
import hunch.ui.screens.Routes;
import hunch.ui.screens.ShownRound;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The full-screen view of Mastermind. */
final class MastermindView extends GameView<MastermindState> {
    MastermindView(Game<MastermindState> game) {
        super(game, new MastermindInput());
    }

    @Override
    public Component picture(Appearance appearance, MastermindState state) {
        return new BoardWidget(appearance, state.board(), state.clues())
                .wordless()
                .holes(state.solved() ? 0 : state.board().guesses());
    }

    @Override
    public CodeEditor editor(HunchWindow window, Supplier<MastermindState> position) {
        return new CodeEditor(
                window, position.get().board(), () -> position.get().clues());
    }

    @Override
    public PlayArea<MastermindState> area(HunchWindow window, ShownRound<MastermindState> shown) {
        return new MastermindArea(shown, editor(window, shown::state));
    }

    @Override
    public ReviewView<MastermindState> review() {
        return new MastermindReview();
    }

    /** Lays out a lesson's exercise, with the colour names under the board because the lesson's text uses them. */
    @Override
    public Component exercise(
            HunchWindow window, Exercise<MastermindState> exercise, Editor editor, TerminalSize room) {
        MastermindState position = exercise.position();
        TextBlock names = new TextBlock(Pegs.named(position.board(), window.appearance()));
        Component colours = tall(
                names.rowsAt(room.getColumns() - Frame.COLUMNS) + Frame.ROWS,
                new Frame(window.say("mastermind.board.colours"), names));
        if (exercise.form() != Exercise.Form.REPLY) {
            Component board = exercise.form() == Exercise.Form.MOVE
                    ? editor.component()
                    : new BoardWidget(window.appearance(), position.board(), position.clues())
                            .covered()
                            .holes(1);
            return column(grow(new Frame(window.say(game().name()), board).tight()), colours);
        }
        // The key pegs that the player gives appear beside the guess.
        Feedback given = editor.move().value().map(Feedback::parse).orElse(new Feedback(0, 0));
        BoardWidget board = new BoardWidget(
                        window.appearance(),
                        position.board(),
                        List.of(new Clue(Lists.last(position.clues()).guess(), given)))
                .secret(position.secret(), 1);
        return column(
                grow(new Frame(window.say("lesson.score.board"), board).tight()),
                colours,
                tall(
                        position.board().pegs() + 1 + Frame.ROWS,
                        new Frame(window.say("lesson.score.keys"), editor.component())
                                .caption(window.line(Message.of("analysis.key-pegs.how"), Ink.DIM))
                                .tight()));
    }

    @Override
    public Optional<Supplier<Screen>> designer(Routes routes) {
        return Optional.of(() -> new CustomBoardScreen(
                routes, routes.session().rounds().lastVariant(game()).blank().board()));
    }

    @Override
    public Optional<Function<Destination.ShowAnalysis, Screen>> analysis(Routes routes) {
        return Optional.of(destination -> new AnalysisScreen(
                routes,
                this,
                RealGame.of(game().typedVariant(destination.variant()).blank().board(), destination.rows())));
    }

    @Override
    public Optional<CodebreakerBoard> codebreakerBoard(HunchWindow window, MastermindState blank) {
        return Optional.of(new MastermindCodebreakerBoard(window, blank.board()));
    }

    @Override
    public Optional<Line> illustrate(Object detail, Appearance appearance) {
        if (detail instanceof Message message && message.key().equals(Feedback.AS_PEGS)) {
            List<Object> details = message.details();
            return Optional.of(Pegs.keys((Feedback) details.get(1), (int) details.get(2), appearance.palette()));
        }
        return detail instanceof Code code ? Optional.of(Pegs.code(code, appearance.palette())) : Optional.empty();
    }
}

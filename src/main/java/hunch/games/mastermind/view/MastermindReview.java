package hunch.games.mastermind.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.Knowledge;
import hunch.games.mastermind.view.board.BoardWidget;
import hunch.games.mastermind.view.board.CodePair;
import hunch.games.mastermind.view.board.KnownGrid;
import hunch.games.mastermind.view.board.Pegs;
import hunch.review.MoveReport;
import hunch.ui.screens.CardPicture;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Draws the moves of Mastermind in the review. */
final class MastermindReview implements ReviewView<MastermindState> {
    /** The screen rows reserved under the grid for the list of the codes that fit. */
    private static final int CODE_ROWS = 6;

    @Override
    public Component board(Appearance appearance, Replay<MastermindState> replay, MoveMarks marks) {
        return new BoardWidget(
                        appearance, replay.state().board(), replay.state().clues())
                .marked(marks);
    }

    @Override
    public List<CardPicture> cardPictures(
            Appearance appearance, CardPicture.Subject<MastermindState> subject, int width) {
        return new CodePair(subject).pictures(width);
    }

    @Override
    public List<Line> row(Appearance appearance, MastermindState before, String move, MastermindState after) {
        Clue clue = Lists.last(after.clues());
        Line words = Line.of(" ", Ink.TEXT).plus(appearance.line(clue.feedback().message(), Ink.DIM));
        Line spaced = pegs(clue, " ", appearance.palette());
        Line close = pegs(clue, "", appearance.palette());
        return List.of(spaced.plus(words), close.plus(words), spaced, close);
    }

    private static Line pegs(Clue clue, String gap, Palette palette) {
        return Pegs.code(clue.guess(), palette)
                .plus(Pegs.keys(clue.feedback(), clue.guess().pegs(), gap, palette));
    }

    @Override
    public Optional<Message> secret(MastermindState state) {
        return Optional.of(Message.of("mastermind.code-was", state.secret()));
    }

    @Override
    public Consumer<Pen> known(Appearance appearance, MoveReport<MastermindState> report) {
        MastermindState state = report.state();
        KnownGrid grid = new KnownGrid(appearance, Knowledge.of(state.board(), state.clues()));
        Set<Integer> cited = report.card().evidence().litRows();
        int gridRows = state.board().pegs() + CODE_ROWS;
        return pen -> {
            // If there is room, draw the played rows above the grid of known facts.
            int rows = pen.height() > gridRows + state.board().guesses()
                            && !state.clues().isEmpty()
                    ? pen.height() - gridRows
                    : 0;
            if (rows > 0) {
                new BoardWidget(appearance, state.board(), state.clues())
                        .lit(cited)
                        .paint(pen.rows(0, rows - 1));
            }
            grid.paint(pen.from(0, rows));
        };
    }
}

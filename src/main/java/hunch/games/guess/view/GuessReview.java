package hunch.games.guess.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.games.guess.Attempt;
import hunch.games.guess.GuessState;
import hunch.review.MoveReport;
import hunch.ui.screens.CardPicture;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Draws the moves of Number Guessing in the review. */
final class GuessReview implements ReviewView<GuessState> {
    @Override
    public Component board(Appearance appearance, Replay<GuessState> replay, MoveMarks marks) {
        return new NumberLines(replay.state().attempts(), marks);
    }

    @Override
    public List<CardPicture> cardPictures(Appearance appearance, CardPicture.Subject<GuessState> subject, int width) {
        return List.of(new GuessOnLine(subject).picture());
    }

    @Override
    public List<Line> row(Appearance appearance, GuessState before, String move, GuessState after) {
        Attempt attempt = Lists.last(after.attempts());
        AnswerSign sign = AnswerSign.of(attempt.answer());
        Line guess = Line.of(Integer.toString(attempt.guess()), Ink.STRONG)
                .rightAligned(3)
                .plus("  ", Ink.TEXT);
        return List.of(
                guess.plus(appearance.line(attempt.message(), Ink.DIM)),
                guess.plus(sign.arrow + " ", sign.ink).plus(appearance.line(after.lastAnswer(), Ink.DIM)));
    }

    @Override
    public Optional<Message> secret(GuessState state) {
        return Optional.of(Message.of("guess.lost", state.secret()));
    }

    /** Returns a painter of the numbers that were possible before the move, with the guess marked. */
    @Override
    public Consumer<Pen> known(Appearance appearance, MoveReport<GuessState> report) {
        int guess = GuessState.number(report.graded().move()).orElseThrow();
        return pen ->
                new NumberField(report.state()).cursor(OptionalInt.of(guess)).paint(pen);
    }
}

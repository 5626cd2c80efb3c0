package hunch.games.dice.view;

import hunch.base.Message;
import hunch.games.dice.DiceState;
import hunch.games.dice.Throw;
import hunch.review.MoveReport;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.List;
import java.util.function.Consumer;

/** Draws Dice moves in the review: the faces on the table at each decision, with the held dice highlighted. */
final class DiceReview implements ReviewView<DiceState> {
    @Override
    public List<Line> row(Appearance appearance, DiceState before, String move, DiceState after) {
        Throw result = after.showing().orElseThrow();
        Line points = after.choosing() ? Line.EMPTY : Line.of(" = " + result.points(), Ink.STRONG);
        if (!before.choosing()) {
            Line turn = appearance.line(
                    Message.of("dice.review.turn", before.scored().size() + 1), Ink.DIM);
            return List.of(
                    after.choosing()
                            ? turn
                            : Faces.scoring(result, appearance.palette()).plus(points));
        }
        Line decision = Faces.held(before.showing().orElseThrow(), before.hold(move), appearance.palette());
        return List.of(
                decision.plus(Line.of(" → ", Ink.DIM))
                        .plus(result.toString(), Ink.TEXT)
                        .plus(points),
                decision.plus(points),
                decision);
    }

    @Override
    public Consumer<Pen> known(Appearance appearance, MoveReport<DiceState> report) {
        DiceState state = report.state();
        return pen -> {
            new DiceTable(appearance, state)
                    .held(state.hold(report.graded().move()))
                    .starred(state.hold(report.graded().best()))
                    .paint(pen.rows(0, pen.height() - 1));
            pen.centred(
                    pen.height() - 1, appearance.line(Message.of("dice.review.legend", state.throwsLeft()), Ink.DIM));
        };
    }

    @Override
    public Line legend(Appearance appearance) {
        return appearance.line(Message.of("dice.review.key", new Throw(List.of(Throw.SIDES)), Throw.SIDES), Ink.DIM);
    }
}

package hunch.games.dice.view;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.review.MoveReport;
import hunch.ui.screens.CardPicture;
import hunch.ui.screens.MoveMarks;
import hunch.ui.screens.ReviewView;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Draws Dice moves in the review: the faces on the table at each decision, with the held dice highlighted. */
final class DiceReview implements ReviewView<DiceState> {
    @Override
    public Component board(Appearance appearance, Replay<DiceState> replay, MoveMarks marks) {
        List<Integer> plays = replay.playIndexes();
        List<DiceRows.Row> rows = new ArrayList<>();
        for (int move = 0; move < plays.size(); move++) {
            DiceState before = replay.stateBefore(plays.get(move));
            if (before.choosing()) {
                Hold hold = before.hold(replay.moves().get(plays.get(move)));
                String turn = before.thrown().size() == 1
                        ? Integer.toString(before.scored().size() + 1)
                        : "";
                rows.add(new DiceRows.Row(move, turn, before.showing().orElseThrow(), hold::has));
            }
        }
        return DiceRows.ofHolds(rows, marks);
    }

    @Override
    public List<CardPicture> cardPictures(Appearance appearance, CardPicture.Subject<DiceState> subject, int width) {
        int dice = subject.state().variant().dice();
        return Stream.of(DieSize.MEDIUM, DieSize.SMALL, DieSize.FLAT)
                .map(most -> DiceRows.sizeFor(dice, width, most.height, appearance.palette()))
                .map(size -> new CardPicture(
                        subject.better().isPresent() ? 2 * size.height + 3 : size.height + 1,
                        pen -> paintHolds(pen, appearance, subject, size)))
                .toList();
    }

    /** Paints the hold above the better hold, and marks each die that changes. */
    private static void paintHolds(
            Pen pen, Appearance appearance, CardPicture.Subject<DiceState> subject, DieSize size) {
        DiceState state = subject.state();
        Throw showing = state.showing().orElseThrow();
        int columns = showing.faces().size() * size.pitch();
        BiConsumer<Integer, String> paintHold = (top, move) -> DiceRows.paintDice(
                pen.area(0, top, columns, size.height).fill(Ink.FELT), size, showing, state.hold(move)::has, Ink.FELT);

        pen.text(0, 0, subject.label());
        paintHold.accept(1, subject.move());
        subject.better().ifPresent(better -> {
            pen.text(0, size.height + 1, subject.betterLabel());
            paintHold.accept(size.height + 2, better);
            for (int place = 0; place < showing.faces().size(); place++) {
                boolean kept = state.hold(better).has(place);
                if (kept != state.hold(subject.move()).has(place)) {
                    String word = appearance.words().say(kept ? "dice.card.keep" : "dice.card.throw");
                    pen.area(place * size.pitch(), 2 * size.height + 2, size.width, 1)
                            .centred(0, size == DieSize.FLAT ? "↑" : word, Ink.ACCENT);
                }
            }
        });
    }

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

package hunch.ui.screens.review;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.PlaySession;
import hunch.play.progress.HabitFigures;
import hunch.review.GradedMove;
import hunch.review.Review;
import hunch.ui.HunchWindow;
import hunch.ui.screens.Placeholder;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import java.util.List;
import java.util.Optional;

/** The review's figures: cost and luck by move, and under them the panels for the chosen move or the whole round. */
final class ReviewFigures<S extends State<S>> {
    /** The rows that the table leaves for the panels under it. */
    private static final int BELOW_TABLE = 13;

    private final HunchWindow window;
    private final String gameId;
    private final ReportPanels<S> panels;
    private List<HabitFigures> habits = List.of();

    ReviewFigures(HunchWindow window, String gameId) {
        this.window = window;
        this.gameId = gameId;
        this.panels = new ReportPanels<>(window.appearance());
    }

    ReportPanels<S> panels() {
        return panels;
    }

    /** Looks up in the background how often the player has shown each habit in the variant of {@code round}. */
    void countHabits(PlaySession session, Round round) {
        window.work(
                () -> session.finishedRounds().statistics().stream()
                        .filter(figures -> figures.variant().equals(round.variant()))
                        .flatMap(figures -> session.trends().of(figures, share -> {}).habits().stream())
                        .toList(),
                found -> habits = found);
    }

    /** Builds the screen's body. {@code shown} is empty while the coach works, and on the row of the whole round. */
    Component arrange(
            TerminalSize room,
            Review review,
            MoveTable<S> table,
            Optional<ReportPanels.Shown<S>> shown,
            Message title,
            Line caption) {
        Frame frame = new Frame(window.say(title), table.list())
                .corner(table.columnNames(gameId))
                .caption(caption)
                .tight();
        int rows = Math.min(
                table.list().getItemCount() + Frame.ROWS, Math.min(room.getRows() - BELOW_TABLE, room.getRows() / 2));
        TerminalSize below = room.withRelativeRows(-rows);
        Component details = table.chosen().isEmpty()
                ? RoundFigures.of(window.appearance(), review, below)
                : shown.map(ready -> panels.arrange(
                                below,
                                ready,
                                costTitle(ready),
                                frequency(ready.report().graded())))
                        .orElseGet(
                                () -> Placeholder.framed(window, Message.verbatim(""), Message.of("review.thinking")));
        return column(tall(rows, frame), grow(details));
    }

    private Message costTitle(ReportPanels.Shown<S> shown) {
        GradedMove graded = shown.report().graded();
        return Message.of(
                "labelled",
                shown.report().state().describe(graded.move()),
                graded.shownGrade().message());
    }

    private Line frequency(GradedMove graded) {
        return habits.stream()
                .filter(known -> graded.habit().equals(Optional.of(known.habit())) && known.rounds() > 1)
                .map(known -> window.line(
                        Message.of("review.habit", Message.of("habit.rounds", known.rounds(), known.outOf())),
                        Ink.WARN))
                .findFirst()
                .orElse(Line.EMPTY);
    }
}

package hunch.ui.screens.friends;

import hunch.base.Lists;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.play.friends.Comparison;
import hunch.play.friends.LeagueDay;
import hunch.play.friends.LeagueReviews;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import hunch.review.ReviewedRound;
import hunch.text.friends.ShareText;
import hunch.ui.HunchWindow;
import hunch.ui.screens.GradeSquares;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/** The table of one day: each member's results with their squares. A pointer stands before the chosen result. */
final class DayTable extends Widget {
    private static final int NAME_WIDTH = 14;
    private static final int TIME_WIDTH = 12;

    /** A place in the table. */
    record Cell(Member member, Game<?> game) {}

    private final HunchWindow window;
    private final List<Game<?>> games;
    private final LeagueReviews reviews;
    private final Consumer<Cell> onClick;
    private LeagueDay day = new LeagueDay(LocalDate.EPOCH, List.of());
    private List<Member> members = List.of();
    private Cell chosen;

    DayTable(HunchWindow window, List<Game<?>> games, LeagueReviews reviews, Consumer<Cell> onClick) {
        this.window = window;
        this.games = games;
        this.reviews = reviews;
        this.onClick = onClick;
        this.chosen = new Cell(new Member("", true), games.get(0));
    }

    /** Shows {@code date} of {@code week}. The chosen member stays chosen, or else the local player is. */
    void show(LeagueWeek week, LocalDate date) {
        day = week.day(date);
        members = week.membersOn(date);
        chosen = new Cell(members.contains(chosen.member()) ? chosen.member() : week.you(), chosen.game());
    }

    Cell chosen() {
        return chosen;
    }

    /** Moves the choice by {@code rows}. A single step wraps around at the ends, and a longer one stops there. */
    void moveMember(int rows) {
        int target = Math.max(0, Math.min(members.size() - 1, members.indexOf(chosen.member()) + rows));
        chosen = new Cell(
                Math.abs(rows) == 1 ? Lists.stepFrom(members, chosen.member(), rows) : members.get(target),
                chosen.game());
    }

    void moveGame(int steps) {
        chosen = new Cell(chosen.member(), Lists.stepFrom(games, chosen.game(), steps));
    }

    /** Explains the marks that stand beside results in this table. */
    Line legend() {
        Line legend = day.dailies().stream().anyMatch(daily -> daily.players().size() > 1)
                ? Line.of("★ ", Ink.WARN).plus(window.say("league.legend.best"), Ink.DIM)
                : Line.EMPTY;
        return day.rounds().stream().anyMatch(Round::hinted)
                ? legend.plus((legend.width() > 0 ? "  ? " : "? ") + window.say("league.legend.hinted"), Ink.DIM)
                : legend;
    }

    @Override
    public void paint(Pen pen) {
        for (Game<?> game : games) {
            column(pen, game).text(1, 0, window.line(game.name(), game.equals(chosen.game()) ? Ink.STRONG : Ink.DIM));
        }
        LeagueRows.paint(window, pen, members, chosen.member(), this::paintRow);
    }

    /** Returns the part of {@code pen} for {@code game}. The games that have squares share the spare width. */
    private Pen column(Pen pen, Game<?> game) {
        int graded =
                (int) games.stream().filter(each -> each.coach().isPresent()).count();
        int spare = pen.width() - NAME_WIDTH - (games.size() - graded) * TIME_WIDTH;
        ToIntFunction<Game<?>> width = each -> each.coach().isPresent() ? spare / graded : TIME_WIDTH;
        int left = NAME_WIDTH
                + games.subList(0, games.indexOf(game)).stream().mapToInt(width).sum();
        return pen.area(left, 0, width.applyAsInt(game), pen.height());
    }

    private void paintRow(Pen whole, Member member) {
        Pen row = member.equals(chosen.member()) ? whole.fill(Ink.SELECTED) : whole;
        row.text(LeagueRows.INDENT, 0, LeagueRows.name(window, member, NAME_WIDTH - LeagueRows.INDENT));
        for (Game<?> game : games) {
            Cell cell = new Cell(member, game);
            Pen pen = column(row, game);
            pen.text(1, 0, result(cell).shortened(pen.width() - 1));
            pen.onClick(() -> {
                chosen = cell;
                onClick.accept(cell);
            });
            if (cell.equals(chosen)) {
                pen.text(0, 0, "▸", Ink.ACCENT);
                pen.cursor(0, 0);
            }
        }
    }

    private Line result(Cell cell) {
        return day.daily(cell.game())
                .flatMap(daily -> cell.member().roundIn(daily).map(round -> result(daily, round)))
                .orElse(Line.of("·", Ink.DIM));
    }

    private Line result(Comparison daily, Round round) {
        boolean best = LeagueDay.isBest(daily, round);
        Line score = Line.of(
                ShareText.score(daily.game(), round) + (round.hinted() ? "?" : "") + (best ? "★" : ""),
                best ? Ink.WARN : Ink.TEXT);
        return reviews.ifDone(round).map(ReviewedRound::squares).orElse(List.of()).stream()
                .map(square -> Line.of(square.sign(), GradeSquares.ink(square)))
                .reduce(score.padded(daily.game().goal() == Goal.MOST ? "104★ ".length() : "5★ ".length()), Line::plus);
    }
}

package hunch.text;

import hunch.core.Dailies;
import hunch.core.GameKit;
import hunch.core.Goal;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.play.records.Trend;
import hunch.play.records.VariantFigures;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Puts a variant's figures into sentences. */
public final class StatsWording {
    private static final long MILLIS_PER_SECOND = 1000;

    private StatsWording() {}

    /** A number that is shown large, with its name under it. */
    public record Count(int amount, Message name) {}

    /** What {@link #overview} says, as numbers. */
    public static List<Count> counts(VariantFigures figures) {
        Count played = new Count(figures.played(), Message.of("stats.count.played"));
        if (figures.kit().rules().goal() == Goal.MOST && figures.won() > 0) {
            return List.of(
                    played,
                    new Count((int) Math.round(figures.averageScore()), Message.of("stats.count.average")),
                    new Count(figures.winsByScore().lastKey(), Message.of("stats.count.best")));
        }
        Message share = Numerals.percent((double) figures.won() / figures.played());
        return List.of(
                played,
                new Count(figures.won(), Message.of("remark", Message.of("stats.count.won"), share)),
                new Count(figures.streak(), Message.of("stats.count.streak")),
                new Count(figures.longestStreak(), Message.of("stats.count.longest")));
    }

    /** Two sentences: the rounds and the wins in a row or, where only points count, the rounds and the top score. */
    public static List<Message> overview(VariantFigures figures) {
        if (figures.kit().rules().goal() == Goal.MOST && figures.won() > 0) {
            return List.of(
                    Message.of("stats.played", figures.played(), figures.won()),
                    Message.of(
                            "end.best",
                            figures.kit().score(figures.winsByScore().lastKey())));
        }
        return List.of(
                Message.of(
                        "stats.rounds",
                        figures.played(),
                        figures.won(),
                        Numerals.percent((double) figures.won() / figures.played())),
                Message.of("stats.streaks", figures.streak(), figures.longestStreak()));
    }

    /** The average result beside par or, in a game without one, the average time. */
    public static Message against(VariantFigures figures, Optional<VariantFigures.Par> par) {
        return par.map(known -> besidePar(figures, known))
                .orElseGet(() -> figures.won() == 0
                        ? Message.of("stats.time.none")
                        : Message.of(
                                "stats.time", Numerals.clock(Math.round(figures.averageScore() * MILLIS_PER_SECOND))));
    }

    /** "4", "10-14", or "0:30-0:44" where the time is the result. */
    public static String label(VariantFigures figures, VariantFigures.Band band) {
        return figure(figures.kit(), band.from())
                + (band.from() == band.to() ? "" : "-" + figure(figures.kit(), band.to()));
    }

    /** Writes what {@link Goal#figure} gives. */
    public static String figure(GameKit<?> kit, int figure) {
        return kit.rules().goal() == Goal.QUICKEST
                ? Numerals.clock(figure * MILLIS_PER_SECOND)
                : Integer.toString(figure);
    }

    private static Message amount(VariantFigures.Par par) {
        Message amount = ReviewWording.amount(par.measure(), par.worth().amount());
        return par.worth().exact() ? amount : Message.of("estimated", amount);
    }

    public static Message par(VariantFigures.Par par) {
        return Message.of(par.measure() == Measure.CHANCE ? "stats.par.chance" : "stats.par.alone", amount(par));
    }

    private static Message besidePar(VariantFigures figures, VariantFigures.Par par) {
        if (par.measure() == Measure.CHANCE) {
            return par(par);
        }
        Message marked = amount(par);
        return figures.won() == 0
                ? Message.of("stats.par.no-wins", marked)
                : Message.of("stats.par", figures.averageScore(), marked);
    }

    /** For a trend that has at least one round. */
    public static Message trend(Measure measure, Trend trend) {
        Message lately = ReviewWording.amount(measure, trend.lately());
        return trend.costs().size() == 1
                ? Message.of("stats.trend.one", lately)
                : Message.of("stats.trend", ReviewWording.amount(measure, trend.earlier()), lately);
    }

    public static Message draws(VariantFigures figures, int kinds) {
        return Message.of("stats.draws", figures.latest().size(), Numerals.percent(1.0 / kinds));
    }

    public static Message dailyStreak(Dailies dailies, LocalDate today) {
        return Message.of("daily.streaks", dailies.currentStreak(today), dailies.longestStreak());
    }
}

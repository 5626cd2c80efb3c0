package hunch.text;

import hunch.core.Dailies;
import hunch.core.Goal;
import hunch.core.Measure;
import hunch.core.Message;
import hunch.play.Trend;
import hunch.play.VariantFigures;
import java.time.LocalDate;
import java.util.List;

/** Puts a variant's figures into sentences. */
public final class StatsWording {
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

    private static Message amount(VariantFigures.Par par) {
        Message amount = ReviewWording.amount(par.measure(), par.worth().amount());
        return par.worth().exact() ? amount : Message.of("estimated", amount);
    }

    public static Message par(VariantFigures.Par par) {
        return Message.of(par.measure() == Measure.CHANCE ? "stats.par.chance" : "stats.par.alone", amount(par));
    }

    public static Message against(VariantFigures figures, VariantFigures.Par par) {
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

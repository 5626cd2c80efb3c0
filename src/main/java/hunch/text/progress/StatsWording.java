package hunch.text.progress;

import hunch.base.Message;
import hunch.coach.Measure;
import hunch.core.Dailies;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.play.progress.Par;
import hunch.play.progress.Trend;
import hunch.play.progress.VariantFigures;
import hunch.text.Numerals;
import hunch.text.review.ReviewWording;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts a variant's figures into sentences. */
public final class StatsWording {
    private static final long MILLIS_PER_SECOND = 1000;

    private StatsWording() {}

    /**
     * Returns two sentences: the rounds played and won, then the winning streaks or, in a game of points, the top
     * score.
     */
    public static List<Message> overview(VariantFigures figures) {
        if (figures.game().goal() == Goal.MOST && figures.won() > 0) {
            return List.of(
                    Message.of("stats.played", figures.played(), figures.won()),
                    Message.of(
                            "end.best",
                            figures.game().score(figures.winsByScore().lastKey())));
        }
        return List.of(
                Message.of(
                        "stats.rounds",
                        figures.played(),
                        figures.won(),
                        Numerals.percent((double) figures.won() / Math.max(1, figures.played()))),
                Message.of("stats.streaks", figures.streak(), figures.longestStreak()));
    }

    /** Returns the sentence that compares the average result with par or, without par, gives the average time. */
    public static Message against(VariantFigures figures, Optional<Par> par) {
        return par.map(known -> besidePar(figures, known))
                .orElseGet(() -> figures.won() == 0
                        ? Message.of("stats.time.none")
                        : Message.of(
                                "stats.time", Numerals.clock(Math.round(figures.averageScore() * MILLIS_PER_SECOND))));
    }

    /** Formats the range of {@code band}, such as "4", "10-14", or "0:30-0:44" in a game scored by time. */
    public static String label(VariantFigures figures, VariantFigures.Band band) {
        return figure(figures.game(), band.from())
                + (band.from() == band.to() ? "" : "-" + figure(figures.game(), band.to()));
    }

    /** Formats a value of {@link Goal#figure} as a score, or as a time in a game scored by time. */
    public static String figure(Game<?> game, int figure) {
        return game.goal() == Goal.QUICKEST ? Numerals.clock(figure * MILLIS_PER_SECOND) : Integer.toString(figure);
    }

    private static Message amount(Par par) {
        Message amount = ReviewWording.amount(par.measure(), par.worth().amount());
        return par.worth().exact() ? amount : Message.of("estimated", amount);
    }

    public static Message par(Par par) {
        return Message.of(par.measure() == Measure.CHANCE ? "stats.par.chance" : "stats.par.alone", amount(par));
    }

    private static Message besidePar(VariantFigures figures, Par par) {
        if (par.measure() == Measure.CHANCE) {
            return par(par);
        }
        Message marked = amount(par);
        return figures.won() == 0
                ? Message.of("stats.par.no-wins", marked)
                : Message.of("stats.par", figures.averageWithLosses(par), marked);
    }

    /** Says whether the player has changed, or how many rounds are still needed to tell. */
    public static Message change(Trend trend) {
        return trend.roundsMissing() > 0
                ? Message.of("progress.change.early", trend.roundsMissing())
                : Message.of("progress.change." + trend.change().name().toLowerCase(Locale.ROOT));
    }

    /**
     * Returns the sentence that compares the player's luck-free result with par, such as "Luck aside: 4.90 guesses; par
     * is 4.34." Returns empty if there is no unaided round.
     */
    public static Optional<Message> luckAside(Par par, Trend trend) {
        return trend.luckAside().stream()
                .mapToObj(worth -> Message.of(
                        par.measure() == Measure.CHANCE ? "progress.worth.chance" : "progress.worth",
                        ReviewWording.quantity(par.measure(), worth),
                        amount(par)))
                .findFirst();
    }

    public static Message draws(VariantFigures figures, int kinds) {
        return Message.of("stats.draws", figures.roundsForFaces().size(), Numerals.percent(1.0 / kinds));
    }

    public static Message dailyStreak(Dailies dailies, LocalDate today) {
        return Message.of("daily.streaks", dailies.currentStreak(today), dailies.longestStreak());
    }
}

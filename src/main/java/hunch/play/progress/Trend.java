package hunch.play.progress;

import hunch.base.Lists;
import hunch.coach.RoundSummary;
import hunch.core.Round;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The player's progress in one variant, worked out from the reviews of the first and the latest rounds.
 *
 * @param costs the total cost of the moves in each of the latest rounds that were played to their end, oldest first
 * @param form the mean accuracy of the latest unaided rounds that were played to their end
 * @param worths the {@link Worth} of each of the latest unaided rounds, oldest first
 * @param change the change in worth from the first unaided rounds to the latest
 * @param habits the habits that showed in the latest rounds, the costliest first
 */
public record Trend(
        List<Double> costs, OptionalDouble form, List<Worth> worths, Change change, List<HabitFigures> habits) {
    public static final int ROUNDS = Change.MOST_AT_EACH_END;

    private static final Trend NONE =
            new Trend(List.of(), OptionalDouble.empty(), List.of(), Change.UNCLEAR, List.of());

    /** The result that a round's choices deserved, luck aside. */
    public record Worth(double amount, boolean givenUp) {}

    record Reviewed(Round round, RoundSummary summary) {}

    /** Returns the rounds whose summaries a trend needs. */
    static List<Round> roundsOf(VariantFigures figures) {
        if (figures.game().coach().isEmpty() || !figures.variant().hasChoices()) {
            return List.of();
        }
        return Stream.of(
                        ends(figures, Trend::playedOut),
                        ends(figures, Trend::unaided),
                        figures.latest(ROUNDS, Trend::unaided))
                .flatMap(List::stream)
                .filter(Trend::playedOut)
                .distinct()
                .toList();
    }

    /**
     * Computes the trend, leaving out any round that was played to its end but is not in {@code summaries}. It may take
     * a while to find par.
     */
    static Trend of(VariantFigures figures, Map<String, RoundSummary> summaries) {
        Optional<Par> found = figures.variant().hasChoices() ? figures.par() : Optional.empty();
        if (found.isEmpty()) {
            return NONE;
        }
        Par par = found.get();
        List<Worth> worths = ends(figures, Trend::unaided).stream()
                .flatMap(round -> worth(round, par, summaries).stream())
                .toList();
        return new Trend(
                reviewed(figures.latest(ROUNDS, round -> true), summaries).stream()
                        .map(round -> round.summary().cost())
                        .toList(),
                reviewed(figures.latest(ROUNDS, Trend::unaided), summaries).stream()
                        .mapToDouble(round -> round.summary().accuracy())
                        .average(),
                Lists.last(worths, ROUNDS),
                Change.inLosses(worths.stream()
                        .map(worth -> par.shortfall(worth.amount()))
                        .toList()),
                habits(figures, par, summaries));
    }

    private static Optional<Worth> worth(Round round, Par par, Map<String, RoundSummary> summaries) {
        return round.givenUp()
                ? Optional.of(new Worth(par.worst(), true))
                : Optional.ofNullable(summaries.get(round.id())).map(summary -> new Worth(par.worthOf(summary), false));
    }

    private static List<HabitFigures> habits(VariantFigures figures, Par par, Map<String, RoundSummary> summaries) {
        List<Reviewed> reviewed = reviewed(ends(figures, Trend::playedOut), summaries);
        List<Double> givenUp = Change.bothEnds(figures.rounds()).stream()
                .map(round -> round.givenUp() ? 1.0 : 0.0)
                .toList();
        boolean givesUpMore = Change.inLosses(givenUp) == Change.WORSE;
        return figures.game().coach().orElseThrow().habits().stream()
                .map(habit -> HabitFigures.of(habit, par, reviewed, givesUpMore))
                .filter(habit -> habit.rounds() > 0)
                .sorted(Comparator.comparingDouble(HabitFigures::cost).reversed())
                .toList();
    }

    private static boolean unaided(Round round) {
        return !round.hinted();
    }

    private static boolean playedOut(Round round) {
        return !round.givenUp();
    }

    private static List<Round> ends(VariantFigures figures, Predicate<Round> wanted) {
        return Change.bothEnds(figures.rounds().stream().filter(wanted).toList());
    }

    private static List<Reviewed> reviewed(List<Round> rounds, Map<String, RoundSummary> summaries) {
        return rounds.stream()
                .flatMap(round ->
                        Stream.ofNullable(summaries.get(round.id())).map(summary -> new Reviewed(round, summary)))
                .toList();
    }

    /** Returns the mean worth of the latest unaided rounds; empty when there are none. */
    public OptionalDouble luckAside() {
        DoubleSummaryStatistics all = worths.stream().mapToDouble(Worth::amount).summaryStatistics();
        // Rounding can push the mean of equal values just past them, and so past par.
        return worths.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(Math.max(all.getMin(), Math.min(all.getMax(), all.getAverage())));
    }

    /** Counts the latest unaided rounds that were given up. */
    public int givenUp() {
        return (int) worths.stream().filter(Worth::givenUp).count();
    }

    /** Returns how many more unaided rounds are needed before a change can show. */
    public int roundsMissing() {
        return Change.roundsMissing(worths.size());
    }
}

package hunch.play.records;

import hunch.core.Round;
import hunch.core.RoundSummary;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * What the reviews of the latest rounds of one variant add up to.
 *
 * @param costs what the choices cost in each round, oldest first
 * @param form the mean accuracy of the latest unaided rounds
 * @param habits those that showed, the costliest first
 */
public record Trend(List<Double> costs, OptionalDouble form, List<HabitFigures> habits) {
    static final int ROUNDS = 20;

    record Reviewed(Round round, RoundSummary summary) {}

    /** The rounds whose summaries a trend needs. */
    static List<Round> roundsOf(VariantFigures figures) {
        return figures.kit().isCoached() && figures.kit().rules().hasChoices(figures.variant())
                ? Stream.concat(latest(figures).stream(), figures.latestUnaided().stream())
                        .distinct()
                        .toList()
                : List.of();
    }

    /** A round without a summary is left out. */
    static Trend of(VariantFigures figures, Map<String, RoundSummary> summaries) {
        if (!figures.kit().isCoached()) {
            return new Trend(List.of(), OptionalDouble.empty(), List.of());
        }
        List<Reviewed> reviewed = reviewed(latest(figures), summaries);
        return new Trend(
                reviewed.stream().map(round -> round.summary().cost()).toList(),
                reviewed(figures.latestUnaided(), summaries).stream()
                        .mapToDouble(round -> round.summary().accuracy())
                        .average(),
                figures.kit().coach().tutor().habits().stream()
                        .map(habit -> HabitFigures.of(habit, reviewed))
                        .filter(habit -> habit.rounds() > 0)
                        .sorted(Comparator.comparingDouble(HabitFigures::cost).reversed())
                        .toList());
    }

    private static List<Round> latest(VariantFigures figures) {
        List<Round> all = figures.latest();
        return all.subList(Math.max(0, all.size() - ROUNDS), all.size());
    }

    private static List<Reviewed> reviewed(List<Round> rounds, Map<String, RoundSummary> summaries) {
        return rounds.stream()
                .flatMap(round ->
                        Stream.ofNullable(summaries.get(round.id())).map(summary -> new Reviewed(round, summary)))
                .toList();
    }

    /** The average cost over the older half of the rounds. */
    public double earlier() {
        return earlier(costs);
    }

    public double lately() {
        return lately(costs);
    }

    static double earlier(List<Double> costs) {
        return average(costs.subList(0, costs.size() / 2));
    }

    static double lately(List<Double> costs) {
        return average(costs.subList(costs.size() / 2, costs.size()));
    }

    private static double average(List<Double> some) {
        return some.stream().mapToDouble(cost -> cost).average().orElse(0);
    }
}

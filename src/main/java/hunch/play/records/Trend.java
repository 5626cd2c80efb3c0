package hunch.play.records;

import hunch.core.Lists;
import hunch.core.Round;
import hunch.core.RoundSummary;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the reviews of the latest rounds of one variant add up to.
 *
 * @param costs what the choices cost in each round, oldest first
 * @param form the mean accuracy of the latest unaided rounds
 * @param course the mean cost of the latest unaided rounds, as it stood after each of them; older rounds count if they
 *     were reviewed
 * @param habits those that showed, the costliest first
 */
public record Trend(List<Double> costs, OptionalDouble form, List<Double> course, List<HabitFigures> habits) {
    public static final int ROUNDS = 20;

    record Reviewed(Round round, RoundSummary summary) {}

    /** The rounds whose summaries a trend needs. */
    static List<Round> roundsOf(VariantFigures figures) {
        return figures.game().coach().isPresent() && figures.variant().hasChoices()
                ? Stream.concat(latest(figures).stream(), latestUnaided(figures).stream())
                        .distinct()
                        .toList()
                : List.of();
    }

    /** A round without a summary is left out. */
    static Trend of(VariantFigures figures, Map<String, RoundSummary> summaries) {
        List<Reviewed> reviewed = reviewed(latest(figures), summaries);
        List<Reviewed> unaided = reviewed(latestUnaided(figures), summaries);
        return new Trend(
                costs(reviewed),
                unaided.stream()
                        .mapToDouble(round -> round.summary().accuracy())
                        .average(),
                runningMeans(costs(reviewed(figures.latest(3 * ROUNDS, round -> !round.hinted()), summaries))),
                figures.game().coach().stream()
                        .flatMap(coach -> coach.habits().stream())
                        .map(habit -> HabitFigures.of(habit, reviewed))
                        .filter(habit -> habit.rounds() > 0)
                        .sorted(Comparator.comparingDouble(HabitFigures::cost).reversed())
                        .toList());
    }

    /** The latest rounds that were played to their end, oldest first. */
    private static List<Round> latest(VariantFigures figures) {
        return figures.latest(ROUNDS, round -> true);
    }

    private static List<Round> latestUnaided(VariantFigures figures) {
        return figures.latest(ROUNDS, round -> !round.hinted());
    }

    private static List<Reviewed> reviewed(List<Round> rounds, Map<String, RoundSummary> summaries) {
        return rounds.stream()
                .flatMap(round ->
                        Stream.ofNullable(summaries.get(round.id())).map(summary -> new Reviewed(round, summary)))
                .toList();
    }

    private static List<Double> costs(List<Reviewed> rounds) {
        return rounds.stream().map(round -> round.summary().cost()).toList();
    }

    /** What the player would average without luck, by the latest unaided rounds; empty when there are none. */
    public OptionalDouble withoutLuck(Par par) {
        return course.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(par.after(Lists.last(course)));
    }

    private static List<Double> runningMeans(List<Double> costs) {
        return IntStream.rangeClosed(Math.max(1, costs.size() - 2 * ROUNDS + 1), costs.size())
                .mapToObj(end -> average(costs.subList(Math.max(0, end - ROUNDS), end)))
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

package hunch.play.progress;

import hunch.core.Round;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of the list of past rounds: a round, or a run of rounds of pure luck from one day.
 *
 * @param rounds the row's rounds, newest first
 */
public record PastRounds(List<Round> rounds) {
    /** Turns rounds into rows. Consecutive rounds of pure luck with the same variant, date and kind share one row. */
    public static List<PastRounds> rows(List<Round> newestFirst) {
        List<PastRounds> rows = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= newestFirst.size(); end++) {
            if (end == newestFirst.size() || !foldTogether(newestFirst.get(start), newestFirst.get(end))) {
                rows.add(new PastRounds(newestFirst.subList(start, end)));
                start = end;
            }
        }
        return rows;
    }

    private static boolean foldTogether(Round one, Round other) {
        return !one.variant().hasChoices()
                && one.variant().equals(other.variant())
                && one.date().equals(other.date())
                && one.kind() == other.kind();
    }

    public Round latest() {
        return rounds.get(0);
    }

    public double averageScore() {
        return rounds.stream()
                .mapToInt(round -> round.outcome().orElseThrow().score())
                .average()
                .orElseThrow();
    }

    /** Splits this row into one row for each of its rounds. */
    public List<PastRounds> unfolded() {
        return rounds.stream().map(round -> new PastRounds(List.of(round))).toList();
    }
}

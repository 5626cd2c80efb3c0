package hunch.play.codes;

import hunch.core.Round;
import java.time.LocalDate;
import java.util.List;

/**
 * The content of a day code.
 *
 * @param rounds the dailies of {@code date} that one player finished, in the catalog's order
 */
public record DayResult(LocalDate date, List<Round> rounds) {
    public DayResult {
        rounds = List.copyOf(rounds);
    }
}

package hunch.core;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The dates of the finished dailies, whether won, lost or given up. One finished daily makes its date count towards a
 * streak.
 *
 * @param byGame the dates of each game's finished dailies, by game id
 */
public record Dailies(Map<String, Set<LocalDate>> byGame) {
    public static final Dailies NONE = new Dailies(Map.of());

    public static Dailies of(List<Round> finished) {
        return new Dailies(finished.stream()
                .filter(round -> round.kind() == Round.Kind.DAILY)
                .collect(Collectors.groupingBy(Round::gameId, Collectors.mapping(Round::date, Collectors.toSet()))));
    }

    public Dailies {
        byGame = byGame.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, game -> Set.copyOf(game.getValue())));
    }

    public boolean isEmpty() {
        return dates().findAny().isEmpty();
    }

    public boolean finished(String game, LocalDate date) {
        return byGame.getOrDefault(game, Set.of()).contains(date);
    }

    /** Counts the games whose daily for {@code date} was finished. */
    public int finishedOn(LocalDate date) {
        return (int)
                byGame.values().stream().filter(dates -> dates.contains(date)).count();
    }

    /**
     * Returns the length in days of the streak that contains the earliest finished date from yesterday on, or 0. Future
     * dates count so that a streak survives when the clock is set back or the player travels west. The earliest is used
     * so that a stray date far in the future does not replace the real streak.
     */
    public int currentStreak(LocalDate today) {
        LocalDate yesterday = today.minusDays(1);
        return dates().filter(date -> !date.isBefore(yesterday))
                .min(Comparator.naturalOrder())
                .map(first -> runFrom(first, -1) + runFrom(first.plusDays(1), 1))
                .orElse(0);
    }

    /** Counts the consecutive days with a finished daily that end on {@code date}; 0 if that date has none. */
    public int streakUpTo(LocalDate date) {
        return runFrom(date, -1);
    }

    /** Returns the latest date before {@code date} on which a daily was finished. */
    public Optional<LocalDate> lastBefore(LocalDate date) {
        return dates().filter(date::isAfter).max(Comparator.naturalOrder());
    }

    public int longestStreak() {
        return dates().filter(date -> finishedOn(date.minusDays(1)) == 0)
                .mapToInt(first -> runFrom(first, 1))
                .max()
                .orElse(0);
    }

    private int runFrom(LocalDate first, int direction) {
        return (int) Stream.iterate(first, date -> finishedOn(date) > 0, date -> date.plusDays(direction))
                .count();
    }

    private Stream<LocalDate> dates() {
        return byGame.values().stream().flatMap(Set::stream);
    }
}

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
 * Which dailies were finished: won, lost or given up. A date counts towards a streak when any of its dailies was.
 *
 * @param byGame the dates, for each game's id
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

    /** How many games had their daily of this date finished. */
    public int finishedOn(LocalDate date) {
        return (int)
                byGame.values().stream().filter(dates -> dates.contains(date)).count();
    }

    /**
     * The run that holds the first finished date from yesterday on. Looking forward keeps a streak when the clock is
     * set back or the player travels west; taking the first keeps it beside one stray date in the far future.
     */
    public int currentStreak(LocalDate today) {
        LocalDate yesterday = today.minusDays(1);
        return dates().filter(date -> !date.isBefore(yesterday))
                .min(Comparator.naturalOrder())
                .map(first -> runFrom(first, -1) + runFrom(first.plusDays(1), 1))
                .orElse(0);
    }

    /** The days in a row up to this date; 0 when no daily of that date was finished. */
    public int streakUpTo(LocalDate date) {
        return runFrom(date, -1);
    }

    /** The latest date before this one on which a daily was finished. */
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

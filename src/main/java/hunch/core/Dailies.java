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
 * streak. One missed day after six played in a row is forgiven: it keeps the streak, and adds nothing to it.
 *
 * @param byGame the dates of each game's finished dailies, by game id
 */
public record Dailies(Map<String, Set<LocalDate>> byGame) {
    public static final Dailies NONE = new Dailies(Map.of());

    private static final int DAYS_THAT_EARN_A_MISS = 6;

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
     * Returns the length in days of the streak that contains the earliest finished date from yesterday on, or 0. If
     * yesterday is forgiven, the day before it counts too. Future dates count so that a streak survives when the clock
     * is set back or the player travels west. The earliest is used so that a stray date far in the future does not
     * replace the real streak.
     */
    public int currentStreak(LocalDate today) {
        LocalDate yesterday = today.minusDays(1);
        LocalDate earliest = mayBeMissed(yesterday) ? yesterday.minusDays(1) : yesterday;
        return dates().filter(date -> !date.isBefore(earliest))
                .min(Comparator.naturalOrder())
                .map(first -> runFrom(first, -1) + runFrom(first.plusDays(1), 1))
                .orElse(0);
    }

    /** Returns whether {@code date} was missed without ending a streak, which went on or can still go on today. */
    public boolean isForgiven(LocalDate date, LocalDate today) {
        LocalDate next = date.plusDays(1);
        return date.isBefore(today) && mayBeMissed(date) && (isPlayed(next) || next.equals(today));
    }

    /** Counts the days of the streak up to {@code date}; 0 if that date has no finished daily. */
    public int streakUpTo(LocalDate date) {
        return isPlayed(date) ? runFrom(date, -1) : 0;
    }

    /** Returns the latest date before {@code date} on which a daily was finished. */
    public Optional<LocalDate> lastBefore(LocalDate date) {
        return dates().filter(date::isAfter).max(Comparator.naturalOrder());
    }

    public int longestStreak() {
        return dates().filter(date -> !keepsStreak(date.minusDays(1)))
                .mapToInt(first -> runFrom(first, 1))
                .max()
                .orElse(0);
    }

    private int runFrom(LocalDate first, int direction) {
        return (int) Stream.iterate(first, this::keepsStreak, date -> date.plusDays(direction))
                .filter(this::isPlayed)
                .count();
    }

    private boolean keepsStreak(LocalDate date) {
        return isPlayed(date) || mayBeMissed(date);
    }

    private boolean mayBeMissed(LocalDate date) {
        return !isPlayed(date)
                && date.minusDays(DAYS_THAT_EARN_A_MISS).datesUntil(date).allMatch(this::isPlayed);
    }

    private boolean isPlayed(LocalDate date) {
        return finishedOn(date) > 0;
    }

    private Stream<LocalDate> dates() {
        return byGame.values().stream().flatMap(Set::stream);
    }
}

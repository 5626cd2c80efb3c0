package hunch.play.friends;

import hunch.base.Message;
import hunch.core.Round;
import hunch.review.ReviewedRound;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The league from a Monday to its Sunday. Building it reviews no round.
 *
 * @param standings the local player and every friend with a card in the week, the most points by results first
 * @param problems a message for each kept card of the week that cannot be read
 */
public record LeagueWeek(List<LeagueDay> days, List<Standing> standings, List<Message> problems) {
    /** A member's number of days played, and points by results. */
    public record Standing(Member member, int days, double results) {}

    /** The number of the local player's rounds that the coach played too, and of those in which it was no better. */
    public record CoachTally(int matchedOrBeaten, int rounds) {}

    /** Ranks {@code members}. A tie goes by name, so that every home shows the same order. */
    static LeagueWeek of(List<LeagueDay> days, Collection<Member> members, List<Message> problems) {
        List<Standing> standings = members.stream()
                .map(member -> new Standing(
                        member,
                        (int) days.stream()
                                .filter(day -> day.wasPlayedBy(member))
                                .count(),
                        days.stream().mapToDouble(day -> day.results(member)).sum()))
                .sorted(Comparator.comparingDouble(Standing::results)
                        .reversed()
                        .thenComparing(standing -> standing.member().name()))
                .toList();
        return new LeagueWeek(days, standings, problems);
    }

    public static LocalDate mondayOf(LocalDate date) {
        return date.with(DayOfWeek.MONDAY);
    }

    public LocalDate monday() {
        return days.get(0).date();
    }

    /** Returns the day of {@code date}, which must lie in this week. */
    public LeagueDay day(LocalDate date) {
        return days.get(date.getDayOfWeek().getValue() - 1);
    }

    public List<Member> members() {
        return standings.stream().map(Standing::member).toList();
    }

    public Member you() {
        return members().stream().filter(Member::you).findFirst().orElseThrow();
    }

    /** Returns the friend with the most points by results, if the local player has fewer. */
    public Optional<Member> friendAhead() {
        Standing first = standings.get(0);
        boolean ahead = standings.stream().anyMatch(own -> own.member().you() && own.results() < first.results());
        return ahead ? Optional.of(first.member()) : Optional.empty();
    }

    public boolean hasFriends() {
        return standings.size() > 1;
    }

    /** Returns the members by their points on {@code date}. Those who did not play that day come last. */
    public List<Member> membersOn(LocalDate date) {
        LeagueDay day = day(date);
        Map<Member, Double> points = members().stream()
                .collect(Collectors.toMap(
                        member -> member, member -> day.wasPlayedBy(member) ? day.results(member) : -1));
        return members().stream()
                .sorted(Comparator.<Member>comparingDouble(member -> points.getOrDefault(member, 0.0))
                        .reversed()
                        .thenComparing(Member::name))
                .toList();
    }

    /** Returns each member's points by accuracy, luck aside. */
    Map<Member, Double> play(Function<Round, ReviewedRound> reviews) {
        return members().stream()
                .collect(Collectors.toMap(
                        member -> member,
                        member -> days.stream()
                                .mapToDouble(day -> day.play(member, reviews))
                                .sum()));
    }

    /** Lets the coach play each of the local player's dailies, which may take a while. */
    public CoachTally againstCoach() {
        List<AgainstCoach> outcomes = days.stream()
                .flatMap(day -> day.dailies().stream())
                .flatMap(daily -> daily.own().stream()
                        .filter(own -> Duels.coachTakesPart(daily.game(), own))
                        .map(own -> AgainstCoach.of(daily.game(), own, Duels.coachOn(daily.game(), own))))
                .toList();
        return new CoachTally(
                Collections.frequency(outcomes, AgainstCoach.AHEAD)
                        + Collections.frequency(outcomes, AgainstCoach.LEVEL),
                outcomes.size());
    }
}

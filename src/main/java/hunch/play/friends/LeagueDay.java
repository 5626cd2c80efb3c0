package hunch.play.friends;

import hunch.core.Game;
import hunch.core.Round;
import hunch.review.ReviewedRound;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The league on one date: a comparison for each daily that somebody finished, in the order of the games. */
public record LeagueDay(LocalDate date, List<Comparison> dailies) {
    public Optional<Comparison> daily(Game<?> game) {
        return dailies.stream()
                .filter(daily -> daily.game().id().equals(game.id()))
                .findFirst();
    }

    public List<Round> roundsOf(Member member) {
        return dailies.stream().flatMap(daily -> member.roundIn(daily).stream()).toList();
    }

    public boolean wasPlayedBy(Member member) {
        return !roundsOf(member).isEmpty();
    }

    public List<Round> rounds() {
        return dailies.stream().flatMap(LeagueDay::roundsIn).toList();
    }

    private static Stream<Round> roundsIn(Comparison daily) {
        return daily.players().stream().map(player -> player.rounds().get(0));
    }

    /** Returns whether {@code round} is a win that has a rival in {@code daily}, and that no rival beat. */
    public static boolean isBest(Comparison daily, Round round) {
        Comparator<Round> order = Ranking.byResult(daily.game().goal());
        return round.won()
                && daily.players().size() > 1
                && roundsIn(daily).noneMatch(other -> order.compare(other, round) < 0);
    }

    /** Returns the points that {@code member} earned by results. */
    double results(Member member) {
        return dailies.stream()
                .mapToDouble(daily ->
                        points(member, daily, Ranking.byResult(daily.game().goal())))
                .sum();
    }

    /** Returns the points that {@code member} earned by accuracy. A game without a coach gives none. */
    double play(Member member, Function<Round, ReviewedRound> reviews) {
        Comparator<Round> order = Comparator.comparing(round -> List.of(reviews.apply(round)), Ranking.byPlay());
        return dailies.stream()
                .filter(daily -> daily.game().coach().isPresent())
                .mapToDouble(daily -> points(member, daily, order))
                .sum();
    }

    /** Counts a point for every other player of {@code daily} whom {@code member} beat, and a half for a tie. */
    private static double points(Member member, Comparison daily, Comparator<Round> order) {
        return member.roundIn(daily)
                .map(own -> daily.players().stream()
                        .filter(other -> !other.name().equals(member.label()))
                        .mapToInt(other -> order.compare(own, other.rounds().get(0)))
                        .mapToDouble(compared -> compared == 0 ? 0.5 : compared < 0 ? 1 : 0)
                        .sum())
                .orElse(0.0);
    }
}

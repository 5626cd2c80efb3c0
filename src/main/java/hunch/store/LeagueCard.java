package hunch.store;

import java.time.LocalDate;

/**
 * A friend's day code, as the league keeps it.
 *
 * @param date the date in {@code code}, kept beside it so that a week's cards are found without decoding the others
 */
public record LeagueCard(LocalDate date, String name, String code) {}

package hunch.store;

import hunch.Games;
import hunch.coach.RoundSummary;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.games.guess.GuessState;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Legal rounds of the real games, for the store to keep. */
final class Rounds {
    static final LocalDate TODAY = LocalDate.of(2026, 12, 25);
    static final Clock CLOCK = Clock.fixed(TODAY.atTime(12, 0).toInstant(ZoneOffset.UTC), ZoneOffset.UTC);

    static final Catalog CATALOG = Games.all().catalog();

    private Rounds() {}

    static Variant<?> variant(String game, String id) {
        return CATALOG.variant(game, id).orElseThrow();
    }

    /** A round with no moves yet. Its number gives its id, and a higher one began later. */
    static Round begun(long number, Deal deal, Round.Kind kind, LocalDate date) {
        String id = HexFormat.of().toHexDigits(number);
        return Round.begin(id, deal, kind, date, CLOCK.millis() + number);
    }

    static Round begun(long number, String game, String variant) {
        return begun(number, new Deal(variant(game, variant), number), Round.Kind.FREE, TODAY);
    }

    static Round begun(long number) {
        return begun(number, "guess", "easy");
    }

    static Round daily(long number, String game, LocalDate date) {
        return begun(number, Deal.daily(CATALOG.find(game).orElseThrow(), date), Round.Kind.DAILY, date);
    }

    /** The round after these further moves, each of which takes a second. */
    static Round play(Round round, String... moves) {
        List<String> all = new ArrayList<>(round.moves());
        all.addAll(List.of(moves));
        Replay<?> replay = CATALOG.gameOf(round).replay(round.with(all, 0, Optional.empty()));
        return round.with(all, 1000L * all.size(), replay.outcome());
    }

    /** A round of Number Guessing after so many wrong guesses in all. */
    static Round missed(Round round, int guesses) {
        int secret = secret(round);
        return play(
                round,
                IntStream.rangeClosed(1, 100)
                        .filter(number -> number != secret)
                        .mapToObj(Integer::toString)
                        .limit(guesses)
                        .filter(guess -> !round.moves().contains(guess))
                        .toArray(String[]::new));
    }

    /** A round of Number Guessing that is won with this attempt. */
    static Round won(Round round, int attempts) {
        return play(missed(round, attempts - 1), Integer.toString(secret(round)));
    }

    static Round won(long number, int attempts) {
        return won(begun(number), attempts);
    }

    static Round givenUp(Round round) {
        return play(round, Moves.GIVE_UP);
    }

    static Round taking(long millis, Round round) {
        return round.with(round.moves(), millis, round.outcome());
    }

    static String line(Round round) {
        return Json.compact(RoundJson.of(round)) + "\n";
    }

    private static int secret(Round round) {
        return ((GuessState) round.replay().orElseThrow().state()).secret();
    }

    static RoundSummary costing(double cost) {
        return new RoundSummary(
                cost, 50, Collections.nCopies(12, new RoundSummary.Lapse(11, "stopped-early", cost / 7)));
    }
}

package hunch.store;

import hunch.core.Round;
import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Which dailies were finished: won, lost or given up. A date counts towards a streak when any of its dailies was. */
public final class Dailies {
    private final Map<String, DateSet> byGame = new TreeMap<>();
    private final DateSet anyGame = new DateSet();

    Dailies() {}

    static Dailies read(JsonObject json) throws Flaw {
        Dailies dailies = new Dailies();
        for (String game : json.fields().keySet()) {
            dailies.add(game, DateSet.read(json, game));
        }
        return dailies;
    }

    public boolean isEmpty() {
        return longestStreak() == 0;
    }

    public boolean finished(String game, LocalDate date) {
        DateSet dates = byGame.get(game);
        return dates != null && dates.contains(date);
    }

    /** How many games had their daily of this date finished. */
    public int finishedOn(LocalDate date) {
        int games = 0;
        for (DateSet dates : byGame.values()) {
            games += dates.contains(date) ? 1 : 0;
        }
        return games;
    }

    /**
     * The run that holds the first finished date from yesterday on. Looking forward keeps a streak when the clock is
     * set back or the player travels west; taking the first keeps it beside one stray date in the far future.
     */
    public int currentStreak(LocalDate today) {
        return anyGame.runFrom(today.minusDays(1));
    }

    public int longestStreak() {
        return anyGame.longestRun();
    }

    /** Whether this round is a go at a daily that is finished already. */
    boolean isRepeatedBy(Round round) {
        return round.kind() == Round.Kind.DAILY && finished(round.game(), round.date());
    }

    void add(Round round) {
        if (round.kind() == Round.Kind.DAILY) {
            datesOf(round.game()).add(round.date());
            anyGame.add(round.date());
        }
    }

    void addAll(Dailies other) {
        for (Map.Entry<String, DateSet> game : other.byGame.entrySet()) {
            add(game.getKey(), game.getValue());
        }
    }

    private void add(String game, DateSet dates) {
        datesOf(game).addAll(dates);
        anyGame.addAll(dates);
    }

    private DateSet datesOf(String game) {
        DateSet dates = byGame.get(game);
        if (dates == null) {
            dates = new DateSet();
            byGame.put(game, dates);
        }
        return dates;
    }

    JsonObject toJson() {
        Map<String, Json> games = new LinkedHashMap<>();
        byGame.forEach((game, dates) -> games.put(game, dates.toJson()));
        return new JsonObject(games);
    }
}

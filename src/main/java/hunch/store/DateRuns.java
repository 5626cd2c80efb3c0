package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A set of dates, kept as runs of consecutive ones, so that a year's streak takes no more room than a day's. */
final class DateRuns {
    /** From the first day of each run to its last, as days since 1970. */
    private final NavigableMap<Long, Long> runs = new TreeMap<>();

    /** Reads runs such as {@code 2026-12-01/2026-12-25}. */
    static DateRuns read(JsonObject json, String field) throws Flaw {
        DateRuns dates = new DateRuns();
        for (String run : json.texts(field)) {
            int slash = run.indexOf('/');
            LocalDate first = Fields.date(run.substring(0, Math.max(slash, 0)), field);
            LocalDate last = Fields.date(run.substring(slash + 1), field);
            if (last.isBefore(first)) {
                throw Flaw.inField(field);
            }
            dates.add(first.toEpochDay(), last.toEpochDay());
        }
        return dates;
    }

    Json toJson() {
        List<String> texts = new ArrayList<>();
        runs.forEach((first, last) -> texts.add(LocalDate.ofEpochDay(first) + "/" + LocalDate.ofEpochDay(last)));
        return Json.texts(texts);
    }

    void add(LocalDate date) {
        add(date.toEpochDay(), date.toEpochDay());
    }

    void addAll(DateRuns other) {
        for (Map.Entry<Long, Long> run : other.runs.entrySet()) {
            add(run.getKey(), run.getValue());
        }
    }

    private void add(long from, long to) {
        long first = from;
        long last = to;
        Map.Entry<Long, Long> touching = runs.floorEntry(last + 1);
        while (touching != null && touching.getValue() >= first - 1) {
            first = Math.min(first, touching.getKey());
            last = Math.max(last, touching.getValue());
            runs.remove(touching.getKey());
            touching = runs.floorEntry(last + 1);
        }
        runs.put(first, last);
    }

    boolean contains(LocalDate date) {
        Map.Entry<Long, Long> run = runs.floorEntry(date.toEpochDay());
        return run != null && run.getValue() >= date.toEpochDay();
    }

    /** The length of the run that holds the first date on or after this one. */
    int runFrom(LocalDate date) {
        long day = date.toEpochDay();
        Map.Entry<Long, Long> run = contains(date) ? runs.floorEntry(day) : runs.higherEntry(day);
        return run == null ? 0 : length(run);
    }

    int longestRun() {
        int longest = 0;
        for (Map.Entry<Long, Long> run : runs.entrySet()) {
            longest = Math.max(longest, length(run));
        }
        return longest;
    }

    private static int length(Map.Entry<Long, Long> run) {
        return (int) (run.getValue() - run.getKey() + 1);
    }
}

package hunch.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What Hunch remembers by itself, as {@code state.json} holds it. Dates stay text, since they are only compared. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record State(
        long version,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> lastVariants,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, List<String>> spentDailies,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> lessonsDone) {
    static final State EMPTY = new State(Json.VERSION, Map.of(), Map.of(), List.of());
    /** Older dailies cannot be played again, whatever the time zone, and would only make the file grow. */
    private static final int SPENT_DAYS = 31;

    static State read(ObjectNode json) throws IOException {
        Json.checkVersion(json);
        return Json.bind(json, State.class);
    }

    static State ofVariants(Map<String, String> variants) {
        return new State(Json.VERSION, variants, Map.of(), List.of());
    }

    static State ofLesson(String id) {
        return new State(Json.VERSION, Map.of(), Map.of(), List.of(id));
    }

    static State ofDailies(Map<String, Set<LocalDate>> dailies, LocalDate today) {
        Map<String, List<String>> spent = new TreeMap<>();
        dailies.forEach((game, dates) -> dates.stream()
                .filter(date -> date.isAfter(today.minusDays(SPENT_DAYS)))
                .sorted()
                .forEach(date ->
                        spent.computeIfAbsent(game, any -> new ArrayList<>()).add(date.toString())));
        return new State(Json.VERSION, Map.of(), spent, List.of());
    }

    boolean isSpent(String game, LocalDate date) {
        return spentDailies.getOrDefault(game, List.of()).contains(date.toString());
    }

    /** All that either remembers. Where both have a last variant, the later one's wins. */
    State plus(State later) {
        Map<String, String> variants = new LinkedHashMap<>(lastVariants);
        variants.putAll(later.lastVariants);
        Map<String, List<String>> spent = new LinkedHashMap<>(spentDailies);
        later.spentDailies.forEach((game, dates) -> spent.merge(game, dates, State::union));
        return new State(Json.VERSION, variants, spent, union(lessonsDone, later.lessonsDone));
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}

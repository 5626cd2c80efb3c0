package hunch.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.base.Lists;
import hunch.core.Dailies;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The content of {@code state.json}: the last variants played, the dailies finished before a reset, the progress in
 * lessons and drills, and the challenges that the player set.
 * The dates of dailies stay text, since they are only compared.
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record StateJson(
        long version,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, String> lastVariants,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, List<String>> spentDailies,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> lessonsDone,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, DrillMark> drills,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> challengesSet,

        @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, JsonNode> unknown)
        implements StoredFile {
    static final StateJson EMPTY = ofVariants(Map.of());

    /**
     * The number of past days whose finished dailies a reset remembers. An older daily cannot be played again in any
     * time zone, and would only make the file grow.
     */
    private static final int SPENT_DAYS = 31;

    private static final int MAX_DRILLS = 1000;
    private static final int MAX_CHALLENGES = 1000;

    static StateJson ofVariants(Map<String, String> variants) {
        return new StateJson(Json.VERSION, variants, Map.of(), List.of(), Map.of(), List.of(), Map.of());
    }

    static StateJson ofLesson(String id) {
        return new StateJson(Json.VERSION, Map.of(), Map.of(), List.of(id), Map.of(), List.of(), Map.of());
    }

    static StateJson ofDrill(String position, DrillMark mark) {
        return new StateJson(Json.VERSION, Map.of(), Map.of(), List.of(), Map.of(position, mark), List.of(), Map.of());
    }

    static StateJson ofChallenge(String code) {
        return new StateJson(Json.VERSION, Map.of(), Map.of(), List.of(), Map.of(), List.of(code), Map.of());
    }

    static StateJson ofDailies(Dailies dailies, LocalDate today) {
        Map<String, List<String>> spent = new TreeMap<>();
        dailies.byGame()
                .forEach((game, dates) -> dates.stream()
                        .filter(date -> date.isAfter(today.minusDays(SPENT_DAYS)))
                        .sorted()
                        .forEach(date -> spent.computeIfAbsent(game, any -> new ArrayList<>())
                                .add(date.toString())));
        return new StateJson(Json.VERSION, Map.of(), spent, List.of(), Map.of(), List.of(), Map.of());
    }

    boolean isSpent(String game, LocalDate date) {
        return spentDailies.getOrDefault(game, List.of()).contains(date.toString());
    }

    /** Returns this state merged with {@code later}. Lists are joined; for other values, {@code later} wins. */
    StateJson plus(StateJson later) {
        Map<String, List<String>> spent = new LinkedHashMap<>(spentDailies);
        later.spentDailies.forEach((game, dates) -> spent.merge(game, dates, StateJson::union));
        Map<String, DrillMark> marks = Maps.newest(MAX_DRILLS, Maps.plus(drills, later.drills));
        return new StateJson(
                Json.VERSION,
                Maps.plus(lastVariants, later.lastVariants),
                spent,
                union(lessonsDone, later.lessonsDone),
                marks,
                Lists.last(union(challengesSet, later.challengesSet), MAX_CHALLENGES),
                Maps.plus(unknown, later.unknown));
    }

    private static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}

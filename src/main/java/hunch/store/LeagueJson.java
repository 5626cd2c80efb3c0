package hunch.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The content of {@code league.json}: the friends' cards, in the order in which they were added. */
record LeagueJson(
        long version,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonSerialize(contentUsing = ExportJson.OnOneLine.class)
        List<LeagueCard> cards,

        @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, JsonNode> unknown)
        implements StoredFile {
    static final LeagueJson EMPTY = of(List.of());

    static LeagueJson of(List<LeagueCard> cards) {
        return new LeagueJson(Json.VERSION, cards, Map.of());
    }

    @Override
    public void check() throws BadDataException {
        BadDataException.require(cards.stream().noneMatch(card -> card.name().isBlank()), "name");
    }

    /** Returns these cards, followed by the cards of {@code later} that are not among them. */
    LeagueJson plus(LeagueJson later) {
        return new LeagueJson(
                Json.VERSION,
                Stream.concat(cards.stream(), later.cards.stream()).distinct().toList(),
                Maps.plus(later.unknown, unknown));
    }

    LeagueJson without(String name) {
        return new LeagueJson(
                Json.VERSION,
                cards.stream().filter(card -> !card.name().equals(name)).toList(),
                unknown);
    }
}

package hunch.store;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.base.Message;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Variant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A round as JSON. The history, the saves and exports all use this format.
 *
 * @param hints the number of hints, written for other programs; Hunch ignores it and counts the hints in {@code moves}
 * @param unknown the fields that this release does not know, which are written back as they were
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record RoundJson(
        long version,
        String id,
        String game,
        String variant,
        long seed,
        String kind,
        LocalDate date,
        long started,
        List<String> moves,
        @JsonSetter(nulls = Nulls.SET) @Nullable Object hints,
        long millis,
        @JsonSetter(nulls = Nulls.SET) @Nullable OutcomeJson outcome,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long level,
        @JsonSetter(nulls = Nulls.SET) @Nullable String notes,
        @JsonSetter(nulls = Nulls.SET) @Nullable Boolean challenge,

        @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, JsonNode> unknown)
        implements StoredFile {
    static final int MAX_BYTES = 64 << 10;
    static final int MAX_NOTES = 4096;
    static final int MAX_SCORE = 10_000;
    /** The largest time accepted, in milliseconds: the end of the year 9999. */
    static final long MAX_MILLIS = 253_402_300_799_999L;

    private static final int MAX_MOVES = 500;
    private static final int MAX_MOVE_LENGTH = 64;
    private static final int VARIANTS_NAMED = 3;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");
    private static final List<String> KINDS =
            Stream.of(Round.Kind.values()).map(kind -> normalized(kind.name())).toList();

    record OutcomeJson(
            boolean won,
            long score,

            @JsonAnySetter @JsonAnyGetter @JsonSetter(nulls = Nulls.AS_EMPTY)
            Map<String, JsonNode> unknown) {}

    static RoundJson of(Round round) {
        return of(round, Map.of());
    }

    static RoundJson of(Round round, Map<String, JsonNode> unknown) {
        return new RoundJson(
                Json.VERSION,
                round.id(),
                round.gameId(),
                round.variant().id(),
                round.deal().seed(),
                normalized(round.kind().name()),
                round.date(),
                round.startedAt(),
                round.moves(),
                round.hints(),
                round.millis(),
                round.outcome()
                        .map(end -> new OutcomeJson(end.won(), end.score(), Map.of()))
                        .orElse(null),
                round.level().isPresent() ? Long.valueOf(round.level().getAsInt()) : null,
                round.notes().isEmpty() || round.outcome().isPresent() ? null : round.notes(),
                round.challenge() ? true : null,
                unknown);
    }

    /** Returns a copy of this round whose kind is practice. */
    RoundJson asPractice() {
        return new RoundJson(
                version,
                id,
                game,
                variant,
                seed,
                normalized(Round.Kind.PRACTICE.name()),
                date,
                started,
                moves,
                hints,
                millis,
                outcome,
                level,
                notes,
                challenge,
                unknown);
    }

    /** Converts this JSON to a finished round. Checks the fields only; {@link #verify} replays the moves. */
    Round toFinished(Catalog catalog) throws BadDataException {
        Round round = toRound(catalog);
        BadDataException.require(outcome != null, "outcome");
        return round;
    }

    /** Converts this JSON to an unfinished round, and replays the moves to check them. */
    Round toSave(Catalog catalog) throws BadDataException {
        Round round = toRound(catalog);
        BadDataException.require(outcome == null, "outcome");
        if (round.notes().length() > MAX_NOTES) {
            throw BadDataException.damage("store.flaw.long-notes", MAX_NOTES);
        }
        return verify(round, catalog);
    }

    /** Checks that {@code round} could really have been played with its seed, moves and outcome, and returns it. */
    static Round verify(Round round, Catalog catalog) throws BadDataException {
        if (round.kind() == Round.Kind.DAILY && !round.deal().equals(Deal.daily(catalog.gameOf(round), round.date()))) {
            throw BadDataException.damage("store.flaw.daily");
        }
        if (round.kind() != Round.Kind.PRACTICE && round.isRetry()) {
            throw BadDataException.damage("store.flaw.redraw");
        }
        Replay<?> replay = round.replay().value().orElseThrow(() -> BadDataException.damage("store.flaw.moves"));
        if (!replay.outcome().equals(round.outcome())) {
            throw BadDataException.damage("store.flaw.outcome");
        }
        return round;
    }

    private Round toRound(Catalog catalog) throws BadDataException {
        BadDataException.require(ID.matcher(id).matches(), "id");
        Variant<?> known = knownVariant(catalog);
        BadDataException.require(Deal.isSeed(seed), "seed");
        BadDataException.require(started <= MAX_MILLIS, "started");
        BadDataException.require(millis <= MAX_MILLIS, "millis");
        BadDataException.require(outcome == null || outcome.score() <= MAX_SCORE, "score");
        BadDataException.require(level == null || level <= Integer.MAX_VALUE, "level");
        checkMoves();
        return new Round(
                id,
                new Deal(known, seed),
                knownKind(),
                date,
                started,
                moves,
                millis,
                Optional.ofNullable(outcome).map(end -> new Outcome(end.won(), (int) end.score())),
                level == null ? OptionalInt.empty() : OptionalInt.of(level.intValue()),
                notes == null || outcome != null ? "" : notes,
                Boolean.TRUE.equals(challenge));
    }

    private Variant<?> knownVariant(Catalog catalog) throws BadDataException {
        Game<?> known = catalog.find(normalized(game))
                .orElseThrow(() -> foreign(
                        "store.flaw.foreign.game", catalog.games().stream().map(Game::id)));
        return known.variants()
                .find(normalized(variant))
                .orElseThrow(() -> foreign(
                        "store.flaw.foreign.variant",
                        known.variants().standard().stream().map(Variant::id).limit(VARIANTS_NAMED)));
    }

    private static BadDataException foreign(String key, Stream<String> known) {
        return new BadDataException(BadDataException.Kind.FOREIGN, Message.of(key, known.toList()));
    }

    private Round.Kind knownKind() throws BadDataException {
        if (!KINDS.contains(normalized(kind))) {
            throw BadDataException.damage("store.flaw.choice", "kind", KINDS);
        }
        return Round.Kind.valueOf(normalized(kind).toUpperCase(Locale.ROOT));
    }

    /** Returns {@code name} in lower case, without surrounding spaces. */
    private static String normalized(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private void checkMoves() throws BadDataException {
        if (moves.size() > MAX_MOVES) {
            throw BadDataException.damage("store.flaw.many-moves", MAX_MOVES);
        }
        for (String move : moves) {
            BadDataException.require(
                    move.length() <= MAX_MOVE_LENGTH && move.chars().noneMatch(Character::isISOControl), "moves");
        }
    }
}

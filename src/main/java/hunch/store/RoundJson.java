package hunch.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Message;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A round as JSON: the same in the history, in a save and in an export. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record RoundJson(
        long version,
        String id,
        String game,
        String variant,
        long seed,
        String kind,
        String date,
        long started,
        List<String> moves,
        @JsonSetter(nulls = Nulls.SET) @Nullable Object hints,
        long millis,
        @JsonSetter(nulls = Nulls.SET) @Nullable OutcomeJson outcome,
        @JsonSetter(nulls = Nulls.SET) @Nullable Long level,
        @JsonSetter(nulls = Nulls.SET) @Nullable String notes) {
    static final int MAX_BYTES = 64 << 10;
    static final int MAX_NOTES = 4096;
    static final int MAX_SCORE = 10_000;
    /** The end of the year 9999. */
    static final long MAX_MILLIS = 253_402_300_799_999L;

    private static final int MAX_MOVES = 500;
    private static final int MAX_MOVE_LENGTH = 64;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

    record OutcomeJson(boolean won, long score) {}

    static RoundJson of(Round round) {
        return new RoundJson(
                Json.VERSION,
                round.id(),
                round.game(),
                round.variant(),
                round.deal().seed(),
                round.kind().name().toLowerCase(Locale.ROOT),
                round.date().toString(),
                round.startedAt(),
                round.moves(),
                round.hints(),
                round.millis(),
                round.outcome()
                        .map(end -> new OutcomeJson(end.won(), end.score()))
                        .orElse(null),
                round.level().isPresent() ? Long.valueOf(round.level().getAsInt()) : null,
                round.notes().isEmpty() || round.outcome().isPresent() ? null : round.notes());
    }

    /** A finished round. Only its shape is checked; {@link #verify} does the rest. */
    static Round readFinished(byte[] line, Catalog catalog) throws IOException {
        if (line.length > MAX_BYTES) {
            throw BadDataException.largerThan(MAX_BYTES);
        }
        RoundJson json;
        try {
            json = Json.read(line, RoundJson.class);
        } catch (BadDataException e) {
            Json.checkVersion(Json.read(line, ObjectNode.class));
            throw e;
        }
        Json.checkVersion(json.version);
        Round round = json.toRound(catalog);
        BadDataException.require(round.outcome().isPresent(), "outcome");
        return round;
    }

    /** An unfinished round, replayed. */
    static Round readSave(ObjectNode json, Catalog catalog) throws IOException {
        Json.checkVersion(json);
        Round round = Json.bind(json, RoundJson.class).toRound(catalog);
        BadDataException.require(round.outcome().isEmpty(), "outcome");
        if (round.notes().length() > MAX_NOTES) {
            throw BadDataException.damage("store.flaw.long-notes", MAX_NOTES);
        }
        verify(round, catalog);
        return round;
    }

    /** Makes sure that a round could have been played as it says. */
    static void verify(Round round, Catalog catalog) throws BadDataException {
        Rules<?> rules = catalog.kit(round.game()).rules();
        if (round.kind() == Round.Kind.DAILY && !isDaily(round, Deal.daily(rules, round.date()))) {
            throw BadDataException.damage("store.flaw.daily");
        }
        if (round.kind() != Round.Kind.PRACTICE && round.isRetry()) {
            throw BadDataException.damage("store.flaw.redraw");
        }
        Replay<?> replay =
                Replay.of(rules, round).value().orElseThrow(() -> BadDataException.damage("store.flaw.moves"));
        if (!replay.outcome().equals(round.outcome())) {
            throw BadDataException.damage("store.flaw.outcome");
        }
    }

    /** Field by field: a record's own equals takes tens of milliseconds to link, and the menu needs this. */
    private static boolean isDaily(Round round, Deal daily) {
        return daily.seed() == round.deal().seed() && daily.variant().equals(round.variant());
    }

    private Round toRound(Catalog catalog) throws BadDataException {
        BadDataException.require(ID.matcher(id).matches(), "id");
        if (!catalog.has(game, variant)) {
            throw new BadDataException(BadDataException.Kind.FOREIGN, Message.of("store.flaw.foreign"));
        }
        BadDataException.require(Deal.isSeed(seed), "seed");
        BadDataException.require(started <= MAX_MILLIS, "started");
        BadDataException.require(millis <= MAX_MILLIS, "millis");
        BadDataException.require(outcome == null || outcome.score() <= MAX_SCORE, "score");
        BadDataException.require(level == null || level <= Integer.MAX_VALUE, "level");
        checkMoves();
        return new Round(
                id,
                new Deal(game, variant, seed),
                knownKind(),
                Json.date(date),
                started,
                moves,
                millis,
                Optional.ofNullable(outcome).map(end -> new Outcome(end.won(), (int) end.score())),
                level == null ? OptionalInt.empty() : OptionalInt.of(level.intValue()),
                notes == null || outcome != null ? "" : notes);
    }

    private Round.Kind knownKind() throws BadDataException {
        return switch (kind) {
            case "free" -> Round.Kind.FREE;
            case "daily" -> Round.Kind.DAILY;
            case "practice" -> Round.Kind.PRACTICE;
            default -> throw BadDataException.inField("kind");
        };
    }

    private void checkMoves() throws BadDataException {
        if (moves.size() > MAX_MOVES) {
            throw BadDataException.damage("store.flaw.many-moves", MAX_MOVES);
        }
        for (String move : moves) {
            BadDataException.require(move.length() <= MAX_MOVE_LENGTH, "moves");
            BadDataException.require(move.chars().noneMatch(Character::isISOControl), "moves");
        }
    }
}

package hunch.store;

import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Message;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Rules;
import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A round as JSON: the same in the history, in a save and in an export. */
final class RoundFormat {
    /** The fields of a round as they were found, not yet checked. */
    record Values(
            String id,
            String game,
            String variant,
            long seed,
            String kind,
            String date,
            long started,
            List<String> moves,
            long millis,
            Optional<Outcome> outcome) {}

    private static final int ID_LENGTH = 16;

    private final Catalog catalog;

    RoundFormat(Catalog catalog) {
        this.catalog = catalog;
    }

    static JsonObject write(Round round) {
        JsonObject json = Fields.VERSIONED
                .with("id", round.id())
                .with("game", round.game())
                .with("variant", round.variant())
                .with("seed", round.deal().seed())
                .with("kind", round.kind().name().toLowerCase(Locale.ROOT))
                .with("date", round.date().toString())
                .with("started", round.startedAt())
                .with("moves", Json.texts(round.moves()))
                .with("hints", round.hints())
                .with("millis", round.millis());
        return round.outcome().map(end -> json.with("outcome", write(end))).orElse(json);
    }

    private static JsonObject write(Outcome outcome) {
        return JsonObject.EMPTY
                .with("won", outcome.won() ? Json.TRUE : Json.FALSE)
                .with("score", outcome.score());
    }

    /** A finished round. Only its shape is checked; {@link #verify} does the rest. */
    Round readFinished(JsonObject json) throws Flaw {
        Round round = read(json);
        if (round.outcome().isEmpty()) {
            throw Flaw.inField("outcome");
        }
        return round;
    }

    /** An unfinished round, replayed. */
    Round readSave(JsonObject json) throws Flaw {
        Round round = read(json);
        if (round.outcome().isPresent()) {
            throw Flaw.inField("outcome");
        }
        verify(round);
        return round;
    }

    /** Makes sure that a round could have been played as it says. */
    void verify(Round round) throws Flaw {
        Rules<?> game = catalog.kit(round.game()).rules();
        if (round.kind() == Round.Kind.DAILY && !isDaily(game, round)) {
            throw Flaw.damage("store.flaw.daily");
        }
        if (round.kind() != Round.Kind.PRACTICE && round.isRetry()) {
            throw Flaw.damage("store.flaw.redraw");
        }
        Optional<? extends Replay<?>> replay = Replay.of(game, round).value();
        if (replay.isEmpty()) {
            throw Flaw.damage("store.flaw.moves");
        }
        if (!replay.get().outcome().equals(round.outcome())) {
            throw Flaw.damage("store.flaw.outcome");
        }
    }

    private static boolean isDaily(Rules<?> game, Round round) {
        Deal daily = Deal.daily(game, round.date());
        return daily.seed() == round.deal().seed() && daily.variant().equals(round.variant());
    }

    private Round read(JsonObject json) throws Flaw {
        Fields.checkVersion(json);
        return check(new Values(
                json.text("id"),
                json.text("game"),
                json.text("variant"),
                json.whole("seed", Long.MAX_VALUE),
                json.text("kind"),
                json.text("date"),
                json.whole("started", Long.MAX_VALUE),
                json.texts("moves"),
                json.whole("millis", Long.MAX_VALUE),
                json.has("outcome") ? Optional.of(outcome(json.object("outcome"))) : Optional.empty()));
    }

    Round check(Values values) throws Flaw {
        return new Round(
                id(values.id()),
                deal(values.game(), values.variant(), values.seed()),
                kind(values.kind()),
                Fields.date(values.date(), "date"),
                time(values.started(), "started"),
                moves(values.moves()),
                time(values.millis(), "millis"),
                values.outcome());
    }

    private static long time(long millis, String field) throws Flaw {
        if (millis > Limits.MILLIS) {
            throw Flaw.inField(field);
        }
        return millis;
    }

    private static String id(String id) throws Flaw {
        boolean valid = id.length() == ID_LENGTH;
        for (int i = 0; valid && i < ID_LENGTH; i++) {
            char digit = id.charAt(i);
            valid = (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'f');
        }
        if (!valid) {
            throw Flaw.inField("id");
        }
        return id;
    }

    private Deal deal(String game, String variant, long seed) throws Flaw {
        if (!catalog.has(game, variant)) {
            throw new Flaw(Flaw.Kind.FOREIGN, Message.of("store.flaw.foreign"));
        }
        if (!Deal.isSeed(seed)) {
            throw Flaw.inField("seed");
        }
        return new Deal(game, variant, seed);
    }

    private static Round.Kind kind(String kind) throws Flaw {
        return switch (kind) {
            case "free" -> Round.Kind.FREE;
            case "daily" -> Round.Kind.DAILY;
            case "practice" -> Round.Kind.PRACTICE;
            default -> throw Flaw.inField("kind");
        };
    }

    private static List<String> moves(List<String> moves) throws Flaw {
        if (moves.size() > Limits.MOVES) {
            throw Flaw.damage("store.flaw.many-moves", Limits.MOVES);
        }
        for (String move : moves) {
            if (move.length() > Limits.MOVE_LENGTH || hasControlCharacter(move)) {
                throw Flaw.inField("moves");
            }
        }
        return moves;
    }

    private static boolean hasControlCharacter(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static Outcome outcome(JsonObject json) throws Flaw {
        return new Outcome(json.flag("won"), (int) json.whole("score", Limits.SCORE));
    }
}

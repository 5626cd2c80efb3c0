package hunch.store;

import hunch.core.Best;
import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The bests of every game and variant. Immutable. */
public final class Scores {
    static final String BEST = "best";

    /** One of the bests, with the place where it stands. */
    record Entry(String game, String variant, boolean hinted, Best best) {}

    private final Catalog catalog;
    private final JsonObject json;

    private Scores(Catalog catalog, JsonObject json) {
        this.catalog = catalog;
        this.json = json;
    }

    static Scores none(Catalog catalog) {
        return new Scores(catalog, Fields.VERSIONED.with(BEST, JsonObject.EMPTY));
    }

    static Scores read(Catalog catalog, JsonObject json) throws Flaw {
        Fields.checkVersion(json);
        entries(catalog, json);
        return new Scores(catalog, json);
    }

    public Optional<Best> best(String game, String variant, boolean hinted) {
        if (!(json.child(BEST).child(game).child(variant).get(help(hinted)) instanceof JsonObject best)) {
            return Optional.empty();
        }
        try {
            return Optional.of(readBest(best));
        } catch (Flaw flaw) {
            // Only what stands under a game or a variant of another release goes unchecked.
            return Optional.empty();
        }
    }

    /** The variants that have a best, in the game's order. */
    public List<String> variants(String game) {
        Optional<GameKit<?>> kit = catalog.find(game);
        if (kit.isEmpty() || !json.child(BEST).has(game)) {
            return List.of();
        }
        return kit.get().rules().variants().stream()
                .filter(variant -> best(game, variant, false).isPresent()
                        || best(game, variant, true).isPresent())
                .toList();
    }

    /** The text of the file, in printable ASCII, ending with a line end. */
    public String toJson() {
        return JsonWriter.indented(json);
    }

    JsonObject json() {
        return json;
    }

    /** Whether the round would set a best. */
    boolean isBeatenBy(Round round) {
        return round.won() && round.kind() != Round.Kind.PRACTICE && isBeatenBy(entry(round));
    }

    boolean isBeatenBy(Entry entry) {
        Optional<Best> held = best(entry.game(), entry.variant(), entry.hinted());
        if (held.isEmpty()) {
            return true;
        }
        Best rival = entry.best();
        Goal goal = catalog.kit(entry.game()).rules().goal();
        int order = goal.compare(
                rival.score(), rival.millis(), held.get().score(), held.get().millis());
        // The earlier keeps a tie, even when it comes later, by an import.
        return order < 0 || (order == 0 && rival.date().isBefore(held.get().date()));
    }

    Scores with(Round round) {
        return isBeatenBy(round) ? with(entry(round)) : this;
    }

    /** The better of each pair of bests. */
    Scores with(Scores other) {
        Scores merged = this;
        for (Entry entry : other.entries()) {
            merged = merged.isBeatenBy(entry) ? merged.with(entry) : merged;
        }
        return merged;
    }

    private Scores with(Entry entry) {
        JsonObject change = JsonObject.EMPTY
                .with("score", entry.best().score())
                .with("millis", entry.best().millis())
                .with("date", entry.best().date().toString());
        for (String name : List.of(help(entry.hinted()), entry.variant(), entry.game(), BEST)) {
            change = JsonObject.EMPTY.with(name, change);
        }
        return new Scores(catalog, json.overlaidWith(change));
    }

    List<Entry> entries() {
        try {
            return entries(catalog, json);
        } catch (Flaw flaw) {
            throw new IllegalStateException("scores are checked when they are read", flaw);
        }
    }

    private static List<Entry> entries(Catalog catalog, JsonObject json) throws Flaw {
        List<Entry> entries = new ArrayList<>();
        JsonObject games = json.object(BEST);
        for (GameKit<?> kit : catalog.kits()) {
            JsonObject variants = games.has(kit.id()) ? games.object(kit.id()) : JsonObject.EMPTY;
            for (String variant : variants.fields().keySet()) {
                try {
                    entries.addAll(entries(kit.id(), variant, variants.object(variant)));
                } catch (Flaw flaw) {
                    // Asked only now, since a game may take a while to list its variants.
                    if (kit.rules().has(variant)) {
                        throw flaw;
                    }
                }
            }
        }
        return entries;
    }

    private static List<Entry> entries(String game, String variant, JsonObject json) throws Flaw {
        List<Entry> entries = new ArrayList<>();
        for (boolean hinted : List.of(false, true)) {
            if (json.has(help(hinted))) {
                entries.add(new Entry(game, variant, hinted, readBest(json.object(help(hinted)))));
            }
        }
        return entries;
    }

    private static Entry entry(Round round) {
        Best best = new Best(round.outcome().orElseThrow().score(), round.millis(), round.date());
        return new Entry(round.game(), round.variant(), round.hinted(), best);
    }

    private static Best readBest(JsonObject json) throws Flaw {
        return new Best(
                (int) json.whole("score", Limits.SCORE),
                json.whole("millis", Limits.MILLIS),
                Fields.date(json.text("date"), "date"));
    }

    private static String help(boolean hinted) {
        return hinted ? "hinted" : "unaided";
    }
}

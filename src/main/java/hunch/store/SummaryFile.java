package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import java.io.IOException;
import java.util.List;

/** What the menu needs from the history, so that start-up need not read it. */
final class SummaryFile extends StoredFile<SummaryFile.Summary> {
    /** The bookmark speaks for the bests too: they are written first. */
    record Summary(Bookmark bookmark, Dailies dailies, List<String> recentIds) {}

    SummaryFile(Home home) {
        super(home, home.resolve(Home.SUMMARY));
    }

    @Override
    Summary decode(JsonObject json) throws Flaw {
        Fields.checkVersion(json);
        Bookmark bookmark =
                new Bookmark(json.whole("historyBytes", Long.MAX_VALUE), json.whole("historyCheck", Long.MAX_VALUE));
        return new Summary(bookmark, Dailies.read(json.object("dailies")), json.texts("recent"));
    }

    void write(JsonObject before, Summary summary) throws IOException {
        write(before.with("historyBytes", summary.bookmark().offset())
                .with("historyCheck", summary.bookmark().fingerprint())
                .with("dailies", summary.dailies().toJson())
                .with("recent", Json.texts(summary.recentIds())));
    }
}

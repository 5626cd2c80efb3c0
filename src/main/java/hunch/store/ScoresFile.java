package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;

/** The file of bests. */
final class ScoresFile extends StoredFile<Scores> {
    ScoresFile(Home home) {
        super(home, home.resolve(Home.SCORES));
    }

    @Override
    Scores decode(JsonObject json) throws Flaw {
        return Scores.read(home.catalog(), json);
    }
}

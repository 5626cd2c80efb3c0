package hunch.store;

import hunch.store.json.Flaw;
import hunch.store.json.JsonObject;
import java.io.IOException;

/** The one file that people edit by hand. A change touches only its own field. */
final class SettingsFile extends StoredFile<Settings> {
    private JsonObject unwritten = JsonObject.EMPTY;

    SettingsFile(Home home) {
        super(home, home.resolve(Home.SETTINGS));
    }

    @Override
    Settings decode(JsonObject json) throws Flaw {
        if (json.has("version")) {
            Fields.checkVersion(json);
        }
        return new Settings(home.catalog(), json);
    }

    Settings current() {
        Settings settings = new Settings(home.catalog(), read().json().overlaidWith(unwritten));
        settings.reportUnknownValues(home.notices());
        return settings;
    }

    void change(JsonObject choice) {
        unwritten = unwritten.overlaidWith(choice);
        try {
            if (home.folder().locked(this::writeChoices)) {
                unwritten = JsonObject.EMPTY;
            }
        } catch (IOException e) {
            home.notices().cannotWrite(e);
        }
    }

    private boolean writeChoices() throws IOException {
        Reading<Settings> stored = read();
        if (stored.writable()) {
            write(Fields.VERSIONED.overlaidWith(stored.json()).overlaidWith(unwritten));
        }
        return stored.writable();
    }
}

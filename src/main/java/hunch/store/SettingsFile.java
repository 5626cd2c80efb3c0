package hunch.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import hunch.core.Catalog;
import hunch.core.Setting;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads and writes {@code settings.json}. A change touches only its own value, so that comments and layout stay. */
public final class SettingsFile {
    private static final String NEW_FILE = "{\n  \"version\": " + Json.VERSION + "\n}\n";

    /** The range of characters that a JSON value occupies in the file's text; {@code end} is exclusive. */
    private record Span(int start, int end) {}

    private final JsonFile<Settings> file;
    private final Catalog catalog;

    SettingsFile(DataFolder folder, Catalog catalog) {
        this.catalog = catalog;
        this.file = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.SETTINGS),
                JsonFile.IfDamaged.LEAVE,
                text -> Json.parse(text, Settings.class).checked());
    }

    Settings read() {
        Settings settings = file.read().orElse(Settings.EMPTY);
        settings.reportUnknownValues(catalog, file.folder().notices());
        return settings;
    }

    /** Returns the value of {@code setting}, or its default if the stored value is missing or invalid. */
    public String get(Setting setting) {
        return read().chosen(setting).orElse(setting.choices().get(0));
    }

    /** Stores {@code value}, which must be one of the choices of {@code setting}. */
    public void set(Setting setting, String value) {
        if (!setting.choices().contains(value)) {
            throw new IllegalArgumentException(setting + " " + value);
        }
        write(setting.key(), value);
    }

    /** Returns the name that signs share texts, which may be "", or empty if none was ever stored. */
    public Optional<String> name() {
        return read().name();
    }

    public void setName(String name) {
        write(Settings.NAME, name);
    }

    private void write(String key, String value) {
        try {
            file.update(stored -> Optional.of(edited(stored, Map.of(key, value))));
        } catch (IOException e) {
            file.folder().notices().cannotWrite(e);
        }
    }

    Map<String, String> lastVariants() {
        return read().lastVariants(catalog);
    }

    /** Adds each field of {@code imported} that the file does not have yet. */
    void fill(Map<String, JsonNode> imported) throws IOException {
        file.update(stored -> {
            Map<String, JsonNode> missing = new LinkedHashMap<>(imported);
            missing.keySet().removeIf(stored.orElse(Settings.EMPTY)::has);
            return missing.isEmpty() ? Optional.empty() : Optional.of(edited(stored, missing));
        });
    }

    private String edited(Optional<Settings> stored, Map<String, ?> changes) throws IOException {
        String text = stored.isPresent() ? TextFile.read(file.path()) : NEW_FILE;
        Settings here = stored.orElse(Settings.EMPTY);
        String newLine = text.contains("\r\n") ? "\r\n  " : "\n  ";
        if (find(text, "version").isEmpty()) {
            int inside = afterOpeningBrace(text);
            String version =
                    newLine + "\"version\": " + Json.VERSION + (here.fields().isEmpty() ? "" : ",");
            text = replace(text, new Span(inside, inside), version);
        }
        StringBuilder added = new StringBuilder();
        for (Map.Entry<String, ?> change : changes.entrySet()) {
            String value = Json.compact(change.getValue());
            if (here.has(change.getKey())) {
                text = replace(text, find(text, change.getKey()).orElseThrow(), value);
            } else {
                added.append("," + newLine + Json.compact(change.getKey()) + ": " + value);
            }
        }
        // New fields go right after the version, where they cannot separate a comment from the field that it describes.
        int end = find(text, "version").orElseThrow().end();
        return replace(text, new Span(end, end), added.toString());
    }

    private static String replace(String text, Span span, String replacement) {
        return text.substring(0, span.start()) + replacement + text.substring(span.end());
    }

    private static int afterOpeningBrace(String text) throws IOException {
        try (JsonParser parser = Json.mapper().createParser(text)) {
            parser.nextToken();
            return (int) parser.currentLocation().getCharOffset();
        }
    }

    /** Returns the place in {@code text} of the value of the field {@code name}. Of duplicates, the last one wins. */
    private static Optional<Span> find(String text, String name) throws IOException {
        Optional<Span> found = Optional.empty();
        try (JsonParser parser = Json.mapper().createParser(text)) {
            parser.nextToken();
            for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
                parser.nextToken();
                int start = (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren().finishToken();
                if (field.strip().equalsIgnoreCase(name)) {
                    found = Optional.of(
                            new Span(start, (int) parser.currentLocation().getCharOffset()));
                }
            }
        }
        return found;
    }
}

package hunch.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Catalog;
import hunch.core.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one file that people edit. A change touches only its own value, so that comments and layout stay. */
final class SettingsFile {
    private static final String NEW_FILE = "{\n  \"version\": " + Json.VERSION + "\n}\n";

    /** The characters that a value takes in the text. */
    private record Span(int start, int end) {}

    final JsonFile<Settings> file;
    private final Catalog catalog;
    private final ObjectNode unwritten = JsonNodeFactory.instance.objectNode();

    SettingsFile(DataFolder folder, Catalog catalog) {
        this.catalog = catalog;
        this.file = new JsonFile<>(
                folder,
                folder.resolve(DataFolder.SETTINGS),
                JsonFile.IfDamaged.LEAVE,
                json -> Settings.read(json, catalog));
    }

    Settings current() {
        Settings settings = new Settings(catalog, List.of(file.read().json(), unwritten));
        settings.reportUnknownValues(file.folder().notices());
        return settings;
    }

    void set(Setting setting, String value) {
        unwritten.put(setting.key(), value);
        try {
            if (file.update(stored -> edited(stored, unwritten))) {
                unwritten.removeAll();
            }
        } catch (IOException e) {
            file.folder().notices().cannotWrite(e);
        }
    }

    /** Adds the fields that are not set here. */
    void fill(FileBatch batch, Settings imported) throws IOException {
        file.update(batch, stored -> {
            ObjectNode missing = imported.portable();
            missing.properties()
                    .removeIf(field -> stored.value()
                            .filter(here -> here.has(field.getKey()))
                            .isPresent());
            return missing.isEmpty() ? Optional.empty() : edited(stored, missing);
        });
    }

    private Optional<String> edited(ReadResult<Settings> stored, ObjectNode changes) throws IOException {
        String text = stored.value().isPresent() ? storedText() : NEW_FILE;
        String newLine = text.contains("\r\n") ? "\r\n  " : "\n  ";
        if (find(text, "version").isEmpty()) {
            int inside = afterOpeningBrace(text);
            String version =
                    newLine + "\"version\": " + Json.VERSION + (stored.json().isEmpty() ? "" : ",");
            text = replace(text, new Span(inside, inside), version);
        }
        StringBuilder added = new StringBuilder();
        for (Map.Entry<String, JsonNode> change : changes.properties()) {
            Optional<Span> old =
                    stored.value().filter(here -> here.has(change.getKey())).isPresent()
                            ? find(text, change.getKey())
                            : Optional.empty();
            String value = Json.compact(change.getValue());
            if (old.isPresent()) {
                text = replace(text, old.get(), value);
            } else {
                added.append("," + newLine + Json.compact(change.getKey()) + ": " + value);
            }
        }
        // Beside the version, a new field comes between no comment and what that is about.
        int end = find(text, "version").orElseThrow().end();
        return Optional.of(replace(text, new Span(end, end), added.toString()));
    }

    private String storedText() throws IOException {
        try (InputStream in = TextFile.open(file.path())) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\uFEFF", "");
        }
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

    /** Of two fields with one name, the last counts. */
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

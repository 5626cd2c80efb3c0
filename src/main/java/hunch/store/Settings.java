package hunch.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Setting;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The settings as they were when they were read. A value that is missing or unknown reads as the default. */
public final class Settings {
    private static final String LAST_VARIANTS = "lastVariants";
    private static final int SHOWN_LENGTH = 40;
    private static final int SHOWN_VARIANTS = 3;

    /** By name, whatever its letter case. */
    private final Map<String, JsonNode> fields = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Catalog catalog;

    Settings(Catalog catalog, List<ObjectNode> layers) {
        this.catalog = catalog;
        layers.forEach(json ->
                json.properties().forEach(field -> fields.put(field.getKey().strip(), field.getValue())));
    }

    static Settings read(ObjectNode json, Catalog catalog) throws IOException {
        Settings settings = new Settings(catalog, List.of(json));
        if (settings.has("version")) {
            Json.checkVersion(ReadResult.blank().<ObjectNode>set("version", settings.fields.get("version")));
        }
        return settings;
    }

    public String get(Setting setting) {
        return chosen(setting).orElse(setting.choices().get(0));
    }

    boolean has(String name) {
        return fields.containsKey(name.strip());
    }

    private Optional<String> chosen(Setting setting) {
        String value = has(setting.key()) ? plain(field(setting.key())) : "";
        String asSwitch = Map.of("true", "on", "false", "off").getOrDefault(value, value);
        return setting.choices().stream()
                .filter(choice -> choice.equalsIgnoreCase(value) || choice.equals(asSwitch))
                .findFirst();
    }

    /** The variants played last, which an earlier release kept in this file. */
    Map<String, String> lastVariants() {
        Map<String, String> variants = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> game : field(LAST_VARIANTS).properties()) {
            if (catalog.has(game.getKey(), plain(game.getValue()))) {
                variants.put(game.getKey(), plain(game.getValue()));
            }
        }
        return variants;
    }

    void reportUnknownValues(Notices notices) {
        for (Setting setting : Setting.values()) {
            if (has(setting.key()) && chosen(setting).isEmpty()) {
                String shown = shown(field(setting.key()));
                notices.tell(setting + shown, "store.bad-setting", setting.key(), shown, setting.choices());
            }
        }
        for (GameKit<?> kit : catalog.kits()) {
            JsonNode value = field(LAST_VARIANTS).get(kit.id());
            if (value != null && !kit.rules().has(plain(value))) {
                String name = LAST_VARIANTS + "." + kit.id();
                List<String> examples =
                        kit.rules().variants().stream().limit(SHOWN_VARIANTS).toList();
                notices.tell(name + shown(value), "store.bad-variant", name, shown(value), examples);
            }
        }
    }

    /** What an import may take: the valid choices and the unknown fields, so that it carries no mistake along. */
    ObjectNode portable() {
        Map<String, JsonNode> unknown = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        unknown.putAll(fields);
        unknown.remove("version");
        unknown.remove(LAST_VARIANTS);
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        for (Setting setting : Setting.values()) {
            unknown.remove(setting.key());
            chosen(setting).ifPresent(choice -> json.put(setting.key(), choice));
        }
        return json.setAll(unknown);
    }

    private JsonNode field(String name) {
        return fields.getOrDefault(name, JsonNodeFactory.instance.missingNode());
    }

    /** A value as it was meant, whatever its case, spaces and quotes. */
    private static String plain(JsonNode value) {
        return value.asText().strip().toLowerCase(Locale.ROOT);
    }

    private static String shown(JsonNode value) {
        String text = Json.compact(value);
        return text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    }
}

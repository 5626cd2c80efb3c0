package hunch.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Names;
import hunch.core.Setting;
import hunch.core.Variant;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The content of {@code settings.json}. People edit this file, so letter case and surrounding spaces are ignored in
 * names and values, and a wrong value affects only its own setting.
 */
record Settings(@JsonValue Map<String, JsonNode> fields) {
    static final Settings EMPTY = new Settings(Map.of());

    static final String NAME = "name";

    private static final String LAST_VARIANTS = "lastVariants";
    private static final int SHOWN_LENGTH = 40;
    private static final int SHOWN_VARIANTS = 3;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Settings {}

    /** Returns these settings if their version, which may be left out, is one that this release knows. */
    Settings checked() throws IOException {
        if (has("version")) {
            Json.checkVersion(Json.bind(
                            JsonNodeFactory.instance.objectNode().set("version", field("version")),
                            Json.VersionOnly.class)
                    .version());
        }
        return this;
    }

    boolean has(String name) {
        return !field(name).isMissingNode();
    }

    /** Returns the value of the field {@code name}, or a missing node. If the name occurs twice, the last one wins. */
    private JsonNode field(String name) {
        return fields.entrySet().stream()
                .filter(field -> field.getKey().strip().equalsIgnoreCase(name.strip()))
                .map(Map.Entry::getValue)
                .reduce(JsonNodeFactory.instance.missingNode(), (earlier, later) -> later);
    }

    /** Returns the value of {@code setting}, or empty if the value is missing or is not one of the choices. */
    Optional<String> chosen(Setting setting) {
        String value = normalized(field(setting.key()));
        String asSwitch = Map.of("true", "on", "false", "off").getOrDefault(value, value);
        return Optional.of(asSwitch).filter(setting.choices()::contains);
    }

    /** Returns the name that signs share texts, which may be "", or empty if the player has not been asked. */
    Optional<String> name() {
        return Optional.of(field(NAME))
                .filter(value -> value.isTextual() || value.isNumber())
                .map(value -> Names.clean(value.asText()));
    }

    /** Returns the id of the last variant played, by game id. The first release stored these in the settings. */
    Map<String, String> lastVariants(Catalog catalog) {
        Map<String, String> variants = new LinkedHashMap<>();
        field(LAST_VARIANTS)
                .properties()
                .forEach(game -> catalog.variant(game.getKey(), normalized(game.getValue()))
                        .ifPresent(variant -> variants.put(game.getKey(), variant.id())));
        return variants;
    }

    void reportUnknownValues(Catalog catalog, Notices notices) {
        for (Setting setting : Setting.values()) {
            if (has(setting.key()) && chosen(setting).isEmpty()) {
                String shown = shown(field(setting.key()));
                notices.tell(setting + shown, "store.bad-setting", setting.key(), shown, setting.choices());
            }
        }
        for (Game<?> game : catalog.games()) {
            JsonNode value = field(LAST_VARIANTS).get(game.id());
            if (value != null && game.variants().find(normalized(value)).isEmpty()) {
                String name = LAST_VARIANTS + "." + game.id();
                List<String> examples = game.variants().all().stream()
                        .limit(SHOWN_VARIANTS)
                        .map(Variant::id)
                        .toList();
                notices.tell(name + shown(value), "store.bad-variant", name, shown(value), examples);
            }
        }
    }

    /** Returns the fields that an import may copy: valid settings and unknown fields, but no invalid values. */
    Map<String, JsonNode> portable() {
        Map<String, JsonNode> unknown = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        fields.forEach((name, value) -> unknown.put(name.strip(), value));
        unknown.remove("version");
        unknown.remove(LAST_VARIANTS);
        Map<String, JsonNode> valid = new LinkedHashMap<>();
        for (Setting setting : Setting.values()) {
            unknown.remove(setting.key());
            chosen(setting).ifPresent(choice -> valid.put(setting.key(), JsonNodeFactory.instance.textNode(choice)));
        }
        unknown.remove(NAME);
        name().ifPresent(name -> valid.put(NAME, JsonNodeFactory.instance.textNode(name)));
        return Maps.plus(valid, unknown);
    }

    private static String normalized(JsonNode value) {
        return value.asText().strip().toLowerCase(Locale.ROOT);
    }

    private static String shown(JsonNode value) {
        String text = Json.compact(value);
        return text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    }
}

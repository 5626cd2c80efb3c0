package hunch.store;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Setting;
import hunch.store.json.Json;
import hunch.store.json.JsonObject;
import hunch.store.json.JsonWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The settings as they were when they were read. A value that is missing or unknown reads as the default. */
public final class Settings {
    private static final String LAST_VARIANTS = "lastVariants";
    private static final int SHOWN_LENGTH = 40;
    private static final int SHOWN_VARIANTS = 3;

    private final Catalog catalog;
    private final JsonObject json;

    Settings(Catalog catalog, JsonObject json) {
        this.catalog = catalog;
        this.json = json;
    }

    static JsonObject choice(Setting setting, String value) {
        return JsonObject.EMPTY.with(setting.key(), value);
    }

    static JsonObject variantChoice(String game, String variant) {
        return JsonObject.EMPTY.with(LAST_VARIANTS, JsonObject.EMPTY.with(game, variant));
    }

    public String get(Setting setting) {
        return chosen(setting).orElse(setting.choices().get(0));
    }

    public Optional<String> lastVariant(String game) {
        String variant = plain(json.child(LAST_VARIANTS).get(game));
        return !variant.isEmpty() && catalog.has(game, variant) ? Optional.of(variant) : Optional.empty();
    }

    private Optional<String> chosen(Setting setting) {
        String value = plain(json.get(setting.key()));
        String meant = switch (value) {
            case "true" -> "on";
            case "false" -> "off";
            default -> value;
        };
        return setting.choices().contains(meant) ? Optional.of(meant) : Optional.empty();
    }

    void reportUnknownValues(Notices notices) {
        for (Setting setting : Setting.values()) {
            Json value = json.get(setting.key());
            if (value != null && chosen(setting).isEmpty()) {
                String shown = shown(value);
                notices.tell(setting + shown, "store.bad-setting", setting.key(), shown, setting.choices());
            }
        }
        for (GameKit<?> kit : catalog.kits()) {
            Json value = json.child(LAST_VARIANTS).get(kit.id());
            if (value != null && lastVariant(kit.id()).isEmpty()) {
                String name = LAST_VARIANTS + "." + kit.id();
                List<String> examples =
                        kit.rules().variants().stream().limit(SHOWN_VARIANTS).toList();
                notices.tell(name + shown(value), "store.bad-variant", name, shown(value), examples);
            }
        }
    }

    /** The file without its unknown values, so that an import does not carry a mistake along. */
    JsonObject withoutUnknownValues() {
        JsonObject valid = json;
        for (Setting setting : Setting.values()) {
            valid = chosen(setting).isPresent() ? valid : valid.without(setting.key());
        }
        JsonObject variants = json.child(LAST_VARIANTS);
        for (GameKit<?> kit : catalog.kits()) {
            variants = lastVariant(kit.id()).isPresent() ? variants : variants.without(kit.id());
        }
        return variants.fields().isEmpty() ? valid.without(LAST_VARIANTS) : valid.with(LAST_VARIANTS, variants);
    }

    /** A value as it was meant, whatever its case, spaces and quotes. */
    private static String plain(@Nullable Json value) {
        if (value instanceof Json.Text text) {
            return text.value().strip().toLowerCase(Locale.ROOT);
        }
        if (value instanceof Json.Whole whole) {
            return Long.toString(whole.value());
        }
        return value instanceof Json.Literal literal ? literal.spelling() : "";
    }

    private static String shown(Json value) {
        String text = JsonWriter.compact(value);
        return text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    }
}

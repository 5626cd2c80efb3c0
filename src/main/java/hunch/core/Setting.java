package hunch.core;

import java.util.List;
import java.util.Locale;

/** Something that the player chooses once and for all. */
public enum Setting {
    LANGUAGE,
    THEME,
    ANIMATION,
    GLYPHS,
    /** Whether the running clock is shown. The time is kept either way. */
    TIMER,
    /** Whether to be told of a move that earlier answers rule out. */
    WARNINGS;

    /** Its name in the settings file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The valid values, the default first. */
    public List<String> choices() {
        return switch (this) {
            case LANGUAGE -> List.of("auto", "en", "uz", "pl");
            case THEME -> List.of("auto", "dark", "light", "contrast", "mono");
            case ANIMATION, TIMER -> List.of("on", "off");
            case GLYPHS -> List.of("auto", "ascii");
            case WARNINGS -> List.of("off", "on");
        };
    }
}

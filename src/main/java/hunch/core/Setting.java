package hunch.core;

import java.util.List;
import java.util.Locale;

/** A preference that is kept between runs. */
public enum Setting {
    LANGUAGE,
    THEME,
    ANIMATION,
    GLYPHS,
    /** Shows or hides the running clock. Rounds are timed either way. */
    TIMER,
    /** Turns on or off the warning about a move that earlier answers rule out. */
    WARNINGS;

    /** Returns this setting's key in the settings file. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the valid values, the default first. */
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

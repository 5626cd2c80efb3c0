package hunch.ui.style;

import java.util.List;
import java.util.Map;

/**
 * The colours and characters that the terminal can show, according to its environment variables.
 *
 * @param light whether the terminal reports a light background
 * @param noColour whether the player set {@code NO_COLOR}
 */
public record TerminalCapabilities(Colours colours, Glyphs glyphs, boolean light, boolean noColour) {
    /** Parts of a {@code TERM} value that identify a terminal with at least 256 colours. */
    private static final List<String> RICH =
            List.of("256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty");

    public enum Colours {
        FULL,
        SIXTEEN,
        /** The Linux console has sixteen colours for writing, but only the eight dark ones for backgrounds. */
        CONSOLE,
        NONE
    }

    public static TerminalCapabilities of(Map<String, String> environment, boolean ascii) {
        Colours colours = colours(environment);
        Glyphs font = colours == Colours.CONSOLE ? Glyphs.CONSOLE : Glyphs.UNICODE;
        String colourHint = environment.getOrDefault("COLORFGBG", "");
        return new TerminalCapabilities(
                colours,
                ascii ? Glyphs.ASCII : font,
                colourHint.endsWith(";15") || colourHint.endsWith(";7"),
                !environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static Colours colours(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if ((term.startsWith("vt") && !term.startsWith("vte")) || term.endsWith("-m") || term.endsWith("-mono")) {
            return Colours.NONE;
        }
        if (term.contains("linux")) {
            return Colours.CONSOLE;
        }
        // The Windows console sets no TERM.
        boolean rich =
                term.isEmpty() || !environment.getOrDefault("COLORTERM", "").isEmpty();
        for (String name : RICH) {
            rich |= term.contains(name);
        }
        return rich ? Colours.FULL : Colours.SIXTEEN;
    }

    /** Returns the name of the theme to use when the theme setting is "auto". */
    String automaticTheme() {
        if (noColour) {
            return "mono";
        }
        return light ? "light" : "dark";
    }
}

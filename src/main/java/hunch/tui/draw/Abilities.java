package hunch.tui.draw;

import java.util.List;
import java.util.Map;

/**
 * What the terminal can show, as its environment variables tell.
 *
 * @param colours 256, 16 or 0
 * @param light whether it says that its background is light
 * @param noColour whether the player set {@code NO_COLOR}
 */
public record Abilities(int colours, boolean light, boolean noColour, boolean ascii) {
    /** Terminals that show 256 colours without saying so in their name. */
    private static final List<String> RICH =
            List.of("256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty");

    public static Abilities of(Map<String, String> environment, boolean ascii) {
        String colourHint = environment.getOrDefault("COLORFGBG", "");
        return new Abilities(
                colours(environment),
                colourHint.endsWith(";15") || colourHint.endsWith(";7"),
                !environment.getOrDefault("NO_COLOR", "").isEmpty(),
                ascii);
    }

    private static int colours(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if ((term.startsWith("vt") && !term.startsWith("vte")) || term.endsWith("-m") || term.endsWith("-mono")) {
            return 0;
        }
        // The Windows console sets no TERM.
        boolean rich =
                term.isEmpty() || !environment.getOrDefault("COLORTERM", "").isEmpty();
        for (String name : RICH) {
            rich |= term.contains(name);
        }
        return rich ? 256 : 16;
    }

    /** The theme for a choice. {@code NO_COLOR} decides what "auto" means, and gives way to a theme that is named. */
    public Theme theme(String choice) {
        String automatic = light ? "light" : "dark";
        String name = noColour ? Theme.MONO : automatic;
        return new Theme(choice.equals("auto") ? name : choice, colours);
    }
}

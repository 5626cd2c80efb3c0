package hunch;

import hunch.text.Translator;
import hunch.ui.Player;
import hunch.ui.Scene;
import hunch.ui.keys.Binding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Regenerates what the program itself puts into the project: the golden screens, the pictures and the key table. */
public final class Manual {
    public static final Path KEYS_PAGE = Path.of("src/docs/keys.md");

    private static final Path PICTURES = Path.of("src/docs/pictures");
    private static final List<String> PICTURED = List.of("duel-table", "league", "review", "progress", "today-done");

    /** The scenes whose keys the manual lists, each under its heading. */
    private static final List<Map.Entry<String, String>> KEYED = List.of(
            Map.entry("menu", "Menu"),
            Map.entry("guess", "Number Guessing"),
            Map.entry("mastermind", "Mastermind"),
            Map.entry("mastermind-notes", "Mastermind, in the notes"),
            Map.entry("dice-start", "Dice"),
            Map.entry("hold", "Dice, hold mode"),
            Map.entry("puzzle", "Puzzle"),
            Map.entry("puzzle-proof", "A puzzle's proof"),
            Map.entry("mastermind-lost", "End of a round"),
            Map.entry("review", "Review"),
            Map.entry("analysis", "Analysis board"),
            Map.entry("breaker-number", "Codebreaker, numbers"),
            Map.entry("breaker-code", "Codebreaker, pegs"),
            Map.entry("drill-graded", "A drill"),
            Map.entry("today", "Today"),
            Map.entry("league", "Friends"),
            Map.entry("progress", "Progress"),
            Map.entry("history", "History"));

    private Manual() {}

    /** With a pattern as its argument, it writes only the key table and the golden screens whose names match. */
    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "manual");
        Map<String, Player> staged = new HashMap<>();
        for (Scene scene : Scene.all()) {
            if (arguments.length == 0 || scene.name().matches(arguments[0])) {
                staged.put(scene.name(), scene.stage(new World(scratch.resolve(scene.name()))));
                Files.writeString(goldenScreen(scene), staged.get(scene.name()).screen());
            }
        }
        Files.writeString(KEYS_PAGE, keysPage(scratch.resolve("keys")));
        if (arguments.length == 0) {
            Film.write(new World(scratch.resolve("film")), PICTURES.resolve("round.gif"));
            for (String name : PICTURED) {
                Picture.write(List.of(staged.get(name)), PICTURES.resolve(name + ".png"));
            }
        }
    }

    public static Path goldenScreen(Scene scene) {
        return Path.of("src/test/resources/screens", scene.name() + ".txt");
    }

    public static String keysPage(Path scratch) {
        StringBuilder page = new StringBuilder("""
                # Keys

                The key bar shows the keys that matter now, and a click on one presses it; `?` lists them all. Letters \
                work in either case, and from the same keys on a Cyrillic layout. Ctrl-Z suspends, and Ctrl-L redraws. \
                A paste is read as one piece, and never acts as a shortcut.

                This page is generated from the program's key bindings.

                | Screen | Key | Also | Does |
                |---|---|---|---|
                """);
        for (Map.Entry<String, String> keyed : KEYED) {
            Player player = Scene.named(keyed.getKey()).stage(new World(scratch.resolve(keyed.getKey())));
            Translator words = player.appearance().words();
            String screen = "**" + keyed.getValue() + "**";
            for (Binding key : player.top().bindings().labelled()) {
                page.append("| %s | `%s` | %s | %s |\n"
                        .formatted(screen, key.cap(words), key.shortcut().also(words), words.say(key.label())));
                screen = "";
            }
        }
        return page.toString();
    }
}

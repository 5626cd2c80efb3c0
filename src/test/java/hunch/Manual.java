package hunch;

import hunch.text.Translator;
import hunch.ui.Player;
import hunch.ui.Scene;
import hunch.ui.keys.Binding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Regenerates what the program itself puts into the project: the golden screens, the pictures and the key table. */
public final class Manual {
    public static final Path KEYS_PAGE = Path.of("src/docs/keys.md");

    private static final Path PICTURES = Path.of("src/docs/pictures");
    private static final List<String> PICTURED =
            List.of("mastermind-won", "review", "menu-returning", "progress", "puzzle", "league", "duel-table");

    /** A key that does the same on this many screens is listed only once. */
    private static final int COMMON_FROM = 6;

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
        Map<String, List<String>> keysByScreen = new LinkedHashMap<>();
        KEYED.forEach(keyed -> keysByScreen.put(keyed.getValue(), describeKeys(keyed.getKey(), scratch)));
        List<String> all = keysByScreen.values().stream().flatMap(List::stream).toList();
        List<String> common = all.stream()
                .distinct()
                .filter(key -> Collections.frequency(all, key) >= COMMON_FROM)
                .toList();

        StringBuilder page = new StringBuilder("""
                # Keys

                Press `?` on any screen to see its keys. The bottom line shows the main ones, and you can click them.

                Letters work in either case, and on a Cyrillic layout. Ctrl-Z suspends Hunch, and Ctrl-L redraws it.

                | Screen | Keys |
                |---|---|
                """);
        page.append(row("Wherever they apply", common));
        keysByScreen.forEach((screen, keys) -> page.append(
                row(screen, keys.stream().filter(key -> !common.contains(key)).toList())));
        return page.toString();
    }

    /** Returns a description of each key of {@code scene}, such as "`r` (F4) review". */
    private static List<String> describeKeys(String scene, Path scratch) {
        Player player = Scene.named(scene).stage(new World(scratch.resolve(scene)));
        Translator words = player.appearance().words();
        return player.top().bindings().labelled().stream()
                .map(key -> describe(key, words))
                .toList();
    }

    private static String describe(Binding key, Translator words) {
        String also = key.shortcut().also(words);
        return "`%s`%s %s".formatted(key.cap(words), also.isEmpty() ? "" : " (" + also + ")", words.say(key.label()));
    }

    private static String row(String screen, List<String> keys) {
        return "| " + screen + " | " + String.join("; ", keys) + " |\n";
    }
}

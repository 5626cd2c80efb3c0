package hunch;

import hunch.tui.Player;
import hunch.tui.Scene;
import hunch.tui.window.Binding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Regenerates what the program itself puts into the project: the golden screens, the pictures and the key table. */
public final class Manual {
    public static final Path KEYS_PAGE = Path.of("src/docs/keys.md");

    private static final Path PICTURES = Path.of("src/docs/pictures");
    private static final List<Scene> ON_THE_COVER = List.of(Scene.MASTERMIND, Scene.REVIEW, Scene.GUESS, Scene.HOLD);
    private static final List<Scene> PICTURED = List.of(Scene.MENU_RETURNING, Scene.REVIEW, Scene.STATS);

    private Manual() {}

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "manual");
        Map<Scene, Player> staged = new EnumMap<>(Scene.class);
        for (Scene scene : Scene.values()) {
            staged.put(scene, scene.stage(new World(scratch.resolve(scene.fileName()))));
            Files.writeString(goldenScreen(scene), staged.get(scene).screen());
        }
        Picture.write(ON_THE_COVER.stream().map(staged::get).toList(), PICTURES.resolve("cover.png"));
        for (Scene scene : PICTURED) {
            Picture.write(List.of(staged.get(scene)), PICTURES.resolve(scene.fileName() + ".png"));
        }
        Files.writeString(KEYS_PAGE, keysPage(scratch.resolve("keys")));
    }

    public static Path goldenScreen(Scene scene) {
        return Path.of("src/test/resources/screens", scene.fileName() + ".txt");
    }

    public static String keysPage(Path scratch) {
        StringBuilder page = new StringBuilder("""
                # Keys

                The footer always shows the keys that work now, and a click on one presses it. Letters work in either \
                case, and from the same keys on a Cyrillic layout. Backspace takes back a digit or a peg, Ctrl-Z suspends, \
                and Ctrl-L redraws. A paste types, and never acts as a shortcut.

                This page is generated from the program's key bindings.

                | Screen | Key | Also | Does |
                |---|---|---|---|
                """);
        Map<String, Scene> screens = new LinkedHashMap<>();
        screens.put("Menu", Scene.MENU);
        screens.put("Number Guessing", Scene.GUESS_START);
        screens.put("Mastermind", Scene.MASTERMIND_START);
        screens.put("Dice", Scene.DICE_START);
        screens.put("Dice, hold mode", Scene.HOLD_START);
        screens.put("End of a round", Scene.GUESS_LOST);
        screens.put("Review", Scene.GUESS_REVIEW);
        screens.put("Codebreaker, numbers", Scene.BREAKER_NUMBER);
        screens.put("Codebreaker, codes", Scene.BREAKER_CODE);
        screens.forEach((name, scene) -> {
            Player player = scene.stage(new World(scratch.resolve(scene.fileName())));
            String screen = "**" + name + "**";
            for (Binding key : player.keys()) {
                page.append("| %s | `%s` | %s | %s |\n"
                        .formatted(
                                screen,
                                key.cap(),
                                key.shortcut().also(player.look().words()),
                                player.look().words().say(key.label())));
                screen = "";
            }
        });
        return page.toString();
    }
}

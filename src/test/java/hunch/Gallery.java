package hunch;

import hunch.core.Setting;
import hunch.ui.Player;
import hunch.ui.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Paints scenes into one PNG, to look at while working on a screen. The arguments are the file, a size such as 80x24,
 * a pattern for the scenes' names, and then any of {@code theme=light}, {@code language=pl} and {@code TERM=linux}.
 */
public final class Gallery {
    private Gallery() {}

    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory(Path.of("target"), "gallery");
        String[] size = arguments[1].split("x", -1);
        Map<String, String> wishes = Arrays.stream(arguments)
                .skip(3)
                .map(wish -> wish.split("=", -1))
                .collect(Collectors.toMap(wish -> wish[0], wish -> wish[1]));
        List<Player> players = new ArrayList<>();
        for (Scene scene : Scene.all()) {
            if (scene.name().matches(arguments[2])) {
                World world = new World(scratch.resolve(scene.name()));
                world.environment.putAll(wishes);
                Player player = scene.stage(world).resize(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
                Stream.of(Setting.values())
                        .filter(setting -> wishes.containsKey(setting.key()))
                        .forEach(setting -> player.set(setting, wishes.get(setting.key())));
                players.add(player);
            }
        }
        Picture.write(players, Path.of(arguments[0]));
    }
}

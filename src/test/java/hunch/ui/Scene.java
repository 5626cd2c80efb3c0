package hunch.ui;

import hunch.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A screen in a telling state. The golden screens, the checks of fit and contrast, the random keys and the manual's
 * pictures all run over {@link #all}.
 */
public record Scene(String name, Function<World, Player> staging) {
    public static List<Scene> all() {
        List<Scene> all = new ArrayList<>();
        all.addAll(MenuScenes.ALL);
        all.addAll(GuessScenes.ALL);
        all.addAll(MastermindScenes.ALL);
        all.addAll(PuzzleScenes.ALL);
        all.addAll(DiceScenes.ALL);
        all.addAll(ResultScenes.ALL);
        all.addAll(ReviewScenes.ALL);
        all.addAll(MatchScenes.ALL);
        all.addAll(DuelScenes.ALL);
        all.addAll(LeagueScenes.ALL);
        all.addAll(LessonScenes.ALL);
        all.addAll(CodebreakerScenes.ALL);
        all.addAll(ProgressScenes.ALL);
        return all;
    }

    public static Scene named(String name) {
        return all().stream()
                .filter(scene -> scene.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Player stage(World world) {
        return staging.apply(world);
    }

    @Override
    public String toString() {
        return name;
    }
}

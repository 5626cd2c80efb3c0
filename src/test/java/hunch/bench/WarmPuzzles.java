package hunch.bench;

import hunch.base.SeededRandom;
import hunch.core.Levels;
import hunch.games.puzzle.PuzzleGame;
import hunch.games.puzzle.PuzzleHints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Times the search for a new puzzle of each level, after a first pass that warms the JVM. */
public final class WarmPuzzles {
    static final int COUNT = 30;
    static final Levels LEVELS = PuzzleGame.create(new PuzzleHints()).levels().orElseThrow();

    private WarmPuzzles() {}

    public static void main(String[] arguments) throws Exception {
        slowestOfEachLevel();
        System.out.println("{" + String.join(", ", slowestOfEachLevel()) + "}");
    }

    private static List<String> slowestOfEachLevel() throws Exception {

        List<String> fields = new ArrayList<>();
        for (int level : IntStream.rangeClosed(1, LEVELS.highest()).toArray()) {
            SeededRandom seeds = new SeededRandom(level);
            Samples times = Samples.of(COUNT, () -> Samples.millisTakenBy(() -> LEVELS.findSeed(level, seeds)));
            fields.add("\"level" + level + "\": " + times.highest());
        }
        return fields;
    }
}

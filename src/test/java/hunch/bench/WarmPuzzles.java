package hunch.bench;

import hunch.core.SeededRandom;
import hunch.games.puzzle.PuzzleLevels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Times the search for a new puzzle of each level, after a first pass that warms the JVM. */
public final class WarmPuzzles {
    static final int COUNT = 30;

    private WarmPuzzles() {}

    public static void main(String[] arguments) throws Exception {
        slowestOfEachLevel();
        System.out.println("{" + String.join(", ", slowestOfEachLevel()) + "}");
    }

    private static List<String> slowestOfEachLevel() throws Exception {
        PuzzleLevels levels = new PuzzleLevels();
        List<String> fields = new ArrayList<>();
        for (int level : IntStream.rangeClosed(1, levels.highest()).toArray()) {
            SeededRandom seeds = new SeededRandom(level);
            Samples times = Samples.of(COUNT, () -> Samples.millisTakenBy(() -> levels.findSeed(level, seeds)));
            fields.add("\"level" + level + "\": " + times.highest());
        }
        return fields;
    }
}

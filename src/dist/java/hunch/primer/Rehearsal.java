package hunch.primer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Plays the real program on a terminal that nobody sees, and notes the classes and lambdas that it loads. */
final class Rehearsal {
    private static final String DOWN = "\033[B";
    private static final String ESC = "\033";

    /**
     * Each run's arguments, then its keys in bursts. The menu comes after the games, to find saves and scores to read.
     * A key that no longer fits its screen only leaves a few classes out of the archive.
     */
    private static final List<Scene> SCENES = List.of(
            new Scene(
                    "mastermind",
                    "1122\r",
                    "h",
                    "h",
                    "h",
                    "3344\r5566\r1234\r2345\r3456\r4561\r",
                    "5612\r6123\r1111\r2222\r3333\r",
                    "r",
                    DOWN),
            new Scene("dice --hold", " ", "1", "h", " ".repeat(16), "r"),
            new Scene("guess --difficulty hard", "50\r", "h", "25\r75\r", "r", ESC, "n", "50\r"),
            new Scene("", DOWN, DOWN, DOWN, DOWN, "\r", " ", "?", ESC, ESC, DOWN, DOWN, DOWN, DOWN, DOWN),
            new Scene("solve mastermind --clue 1122=1,0 --strategy knuth"),
            new Scene("stats --json"),
            new Scene("--plain guess --difficulty easy", "50\n"));

    private record Scene(String arguments, String... keys) {}

    private final Jvm jvm;
    private final Path scratch;
    private final Set<String> lines = new LinkedHashSet<>();

    Rehearsal(Jvm jvm, Path scratch) {
        this.jvm = jvm;
        this.scratch = scratch;
    }

    /** In the form that {@code -XX:SharedClassListFile} reads. */
    List<String> classList() throws IOException, InterruptedException {
        for (Scene scene : SCENES) {
            Path list = scratch.resolve("scene" + SCENES.indexOf(scene) + ".txt");
            String[] arguments = scene.arguments().isEmpty()
                    ? new String[0]
                    : scene.arguments().split(" ");
            List<String> options = List.of("-XX:DumpLoadedClassList=" + list, "-XX:TieredStopAtLevel=1");
            HiddenTerminal.play(jvm.hunch(scratch, options, arguments), scene.keys());
            add(list);
        }
        return List.copyOf(lines);
    }

    private void add(Path list) throws IOException {
        if (Files.exists(list)) {
            for (String line : Files.readAllLines(list)) {
                // Each list numbers its classes anew. Only those of other class loaders, with a source, need numbers.
                if (!line.contains(" source: ")) {
                    lines.add(line.replaceFirst(" id: \\d+", ""));
                }
            }
        }
    }
}

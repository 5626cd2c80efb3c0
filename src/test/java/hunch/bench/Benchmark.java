package hunch.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Measures the built program against its targets and prints a Markdown table. It runs from the project's root after
 * {@code mvn package}. A missed target is only reported, since times depend on the machine; a wrong answer is a
 * failure.
 */
public final class Benchmark {
    private static final int HELLO_RUNS = 41;

    private enum Part {
        SOLVER,
        STARTUP,
        PLAY,
        LEAGUE,
        SCALE,
        COACH
    }

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<Part> parts = arguments.length == 1 ? parts(arguments[0]) : List.of();
        if (parts.isEmpty()) {
            System.err.println(
                    "Give \"all\", or some of these with commas between: solver,startup,play,league,scale,coach");
            System.exit(2);
        }
        Report report = new Report(System.out);
        try (Workbench bench = new Workbench()) {
            // The first runs share the cores with this JVM's own start, and would loosen every scaled target.
            Samples.of(HELLO_RUNS, bench::helloMillis);
            double helloMillis = Samples.of(HELLO_RUNS, bench::helloMillis).median();
            report.begin(helloMillis);
            for (Part part : parts) {
                switch (part) {
                    case SOLVER -> new SolverPart(bench, report, helloMillis).run();
                    case STARTUP -> new StartupPart(bench, report).run();
                    case PLAY -> new PlayPart(bench, report).run();
                    case COACH -> new CoachPart(report).run();
                    case LEAGUE -> new LeaguePart(bench, report).run();
                    case SCALE -> new ScalePart(bench, report).run();
                }
            }
        }
        System.exit(report.allAnswersRight() ? 0 : 1);
    }

    /** Empty when a name is unknown. */
    private static List<Part> parts(String names) {
        try {
            return names.equals("all")
                    ? List.of(Part.values())
                    : Stream.of(names.toUpperCase(Locale.ROOT).split(","))
                            .map(Part::valueOf)
                            .toList();
        } catch (IllegalArgumentException unknown) {
            return List.of();
        }
    }
}

package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.pty.Account;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The solver's totals and times, each in a JVM of its own with a heap of 256 MB. */
final class SolverPart {
    /** The solver's own targets were set on a machine where a hello-world JVM takes this long. */
    private static final double REFERENCE_HELLO_MILLIS = 42;

    private static final int RUNS = 3;

    /** Two runs of one command differ by about this much. */
    private static final double NO_SLOWER = 1.05;

    private final Workbench bench;
    private final Report report;
    private final Account account;
    private final double scale;

    SolverPart(Workbench bench, Report report, double helloMillis) throws IOException {
        this.bench = bench;
        this.report = report;
        this.account = bench.newAccount();
        this.scale = helloMillis / REFERENCE_HELLO_MILLIS;
    }

    void run() throws Exception {
        everyCode(5, 8, "knuth", "183966", 1500);
        everyCode(5, 8, "parts", "181834", 1000);
        everyCode(5, 8, "entropy", "179863", 1600);
        everyCode(4, 6, "optimal", "5625", 1000);
        warmOptimal();
        everyCode(4, 7, "optimal", "11228", 10_000);
        slowestHint("4x6", 400, 100);
        slowestHint("5x8", 250, 100);
        slowestHint("6x10", 50, 1000);
        slowestProof("4x6", 1000, 50);
        slowestProof("5x8", 200, 500);
        newPuzzles();
        coldReview();
        warmReviews("classic", 300);
        warmReviews("hard", 2000);
        launcherBesideJar();
        challenge();
    }

    private void everyCode(int pegs, int colours, String strategy, String total, double targetMillis) throws Exception {
        String what = "Solve " + pegs + "x" + colours + " `" + strategy + "`, every code";
        Set<String> totals = new TreeSet<>();
        Samples times = Samples.of(RUNS, () -> {
            Launch.Result result = Launch.toEnd(account, Workbench.jarInSmallHeap(solve(pegs, colours, strategy)));
            totals.add(result.field("total"));
            return result.millis();
        });
        report.answer(what + ": total guesses", String.join(", ", totals), total);
        report.atMost(what + ": whole process", times.median(), targetMillis * scale, MILLIS);
    }

    private void warmOptimal() throws Exception {
        double millis = probe(WarmSearch.class, "").number("millis");
        report.atMost("Solve 4x6 `optimal`, every code: warm", millis, 100 * scale, MILLIS);
    }

    private void slowestHint(String size, int positions, double targetMillis) throws Exception {
        Launch.Result slowest = probe(HintSearch.class, size + " " + positions);
        String position = slowest.field("position");
        report.atMost(
                "Slowest hint on " + size + " (`" + position + "`)",
                slowest.number("millis"),
                targetMillis * scale,
                MILLIS);
        double cold = Samples.of(RUNS, () -> probe(TimedHint.class, position).number("millis"))
                .median();
        report.note("The same hint as the first work of a JVM", cold, MILLIS);
    }

    private void slowestProof(String size, int positions, double targetMillis) throws Exception {
        Launch.Result proofs = probe(WarmProofs.class, size + " " + positions);
        report.note("Whole proof on " + size + ", warm: median of " + positions, proofs.number("median"), MILLIS);
        report.atMost("Whole proof on " + size + ", warm: slowest", proofs.number("millis"), targetMillis, MILLIS);
    }

    private void newPuzzles() throws Exception {
        Launch.Result times = probe(WarmPuzzles.class, "");
        for (int level = 1; level <= WarmPuzzles.LEVELS.highest(); level++) {
            report.atMost(
                    "New puzzle at level " + level + ", warm: slowest of " + WarmPuzzles.COUNT,
                    times.number("level" + level),
                    level <= 7 ? 100 : 1000,
                    MILLIS);
        }
    }

    private void coldReview() throws Exception {
        Set<String> exact = new TreeSet<>();
        // These two answers leave the most codes: 625 and 500.
        for (String blacks : List.of("0", "1")) {
            Samples times = Samples.of(RUNS, () -> {
                Launch.Result result = probe(ColdReview.class, blacks);
                exact.add(result.field("exact"));
                return result.millis();
            });
            report.atMost(
                    "Cold review after 1111 with " + blacks + " black: whole process",
                    times.median(),
                    1000 * scale,
                    MILLIS);
        }
        report.answer("Those reviews are exact", String.join(", ", exact), "true");
    }

    private void warmReviews(String board, double targetMillis) throws Exception {
        Launch.Result reviews = probe(WarmReviews.class, board);
        String what = "Review of a " + board + " round with its reasons, warm: ";
        report.note(what + "median of 20", reviews.number("median"), MILLIS);
        report.atMost(what + "slowest", reviews.number("millis"), targetMillis, MILLIS);
    }

    private void launcherBesideJar() throws Exception {
        String job = solve(5, 8, "knuth");
        Samples ratios = Samples.of(
                5,
                () -> Launch.toEnd(account, bench.launcher(job)).millis()
                        / Launch.toEnd(account, Workbench.jar(job)).millis());
        report.atMost("Solve 5x8 `knuth` by the launcher, against `java -jar`", ratios.median(), NO_SLOWER, TIMES);
    }

    /** The search for a seed is luck, so the slowest of many counts. */
    private void challenge() throws Exception {
        Samples times = Samples.of(
                30,
                () -> Launch.toEnd(
                                account, bench.launcher("challenge mastermind --pegs 6 --colours 10 --secret 090807"))
                        .millis());
        report.atMost("Challenge on 6x10: whole process, slowest of 30", times.highest(), 1000, MILLIS);
    }

    private Launch.Result probe(Class<?> main, String arguments) throws Exception {
        return Launch.toEnd(account, Workbench.probe(main, arguments));
    }

    private static String solve(int pegs, int colours, String strategy) {
        return "solve mastermind --all --json --pegs " + pegs + " --colours " + colours + " --strategy " + strategy;
    }
}

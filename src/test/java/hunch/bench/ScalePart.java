package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** What a long history costs. */
final class ScalePart {
    private static final int FEW = 400;
    private static final int MANY = 100_000;
    private static final int TWICE_AS_MANY = 200_000;
    private static final int TURNS = 15;
    private static final int THROWS_PER_TURN = 20;
    private static final double WITHIN_A_TENTH = 1.1;
    private static final double STATISTICS_MILLIS = 2000;

    private final Workbench bench;
    private final Report report;

    ScalePart(Workbench bench, Report report) {
        this.bench = bench;
        this.report = report;
    }

    void run() throws Exception {
        Account many = bench.accountWith(MANY);
        startUp(many);
        statisticsOnScreen(many);
        double json = Samples.of(
                        3,
                        () -> Launch.toEnd(many, bench.launcher("stats --json")).millis())
                .median();
        report.atMost("100,000 rounds: `stats --json`, whole process", json, STATISTICS_MILLIS, MILLIS);
        finishingARound(Workbench.withoutAnimation(many));
        growthInASmallHeap();
    }

    private void startUp(Account many) throws Exception {

        Account few = bench.accountWith(FEW);
        Samples withFew = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {

            withFew.add(firstFrame(few));
            withMany.add(firstFrame(many));
        }
        compare("first frame", withMany, withFew);
    }

    private double firstFrame(Account account) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher(""))) {
            return launch.awaitFirstFrame();
        }
    }

    private void statisticsOnScreen(Account many) throws Exception {
        Samples times = Samples.of(3, () -> {
            try (Launch launch = new Launch(many, bench.launcher(""))) {
                launch.awaitFirstFrame();
                Typist typist = new Typist(launch.terminal());
                typist.choose("Statistics", typist::millisToPaint);
                return typist.millisToShow(Keys.ENTER, "rounds played");
            }
        });
        report.atMost("100,000 rounds: statistics on screen", times.median(), STATISTICS_MILLIS, MILLIS);
    }

    private void finishingARound(Account many) throws Exception {
        Account few = Workbench.withoutAnimation(bench.accountWith(FEW));
        Samples withFew = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            throwDice(few, withFew);
            throwDice(many, withMany);
        }
        compare("finishing a round", withMany, withFew);
    }

    private void throwDice(Account account, Samples times) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher("dice --dice 5"))) {
            launch.awaitFirstFrame();
            IntStream.rangeClosed(1, THROWS_PER_TURN)
                    .mapToDouble(new Typist(launch.terminal())::millisToThrow)
                    .forEach(times::add);
        }
    }

    private void compare(String what, Samples withMany, Samples withFew) {
        report.note("100,000 rounds: " + what, withMany.median(), MILLIS);
        report.atMost(
                "The same, against " + FEW + " rounds", withMany.median() / withFew.median(), WITHIN_A_TENTH, TIMES);
    }

    private void growthInASmallHeap() throws Exception {
        Map<String, Double> many = inASmallHeap(MANY);
        Map<String, Double> twice = inASmallHeap(TWICE_AS_MANY);
        twice.forEach((step, millis) -> {
            report.note("200,000 rounds in a 256 MB heap: " + step, millis, MILLIS);
            report.atMost("The same, against 100,000 rounds", millis / many.get(step), 2, TIMES);
        });
    }

    /** Returns the time that each step takes. */
    private Map<String, Double> inASmallHeap(int rounds) throws Exception {
        Account account = bench.newAccount();
        Account other = bench.newAccount();
        PastRounds.write(account, rounds);
        String export = account.home().resolve("export.json").toString();
        Map<String, Double> times = new LinkedHashMap<>();
        try (Launch launch = new Launch(account, Workbench.jarInSmallHeap("dice --dice 5 --plain"))) {
            launch.terminal().expect("Play again?").press("n" + Keys.ENTER).expectExit();
            times.put("a round", launch.millisSoFar());
        }
        times.put(
                "`export`",
                Launch.toEnd(account, Workbench.jarInSmallHeap("export " + export))
                        .millis());
        times.put(
                "`import`",
                Launch.toEnd(other, Workbench.jarInSmallHeap("import " + export))
                        .millis());
        Launch.Result stats = Launch.toEnd(other, Workbench.jarInSmallHeap("stats --json"));
        times.put("`stats --json`", stats.millis());
        int counted =
                stats.fields("played").stream().mapToInt(Integer::parseInt).sum();
        report.answer("Rounds counted after the import", Integer.toString(counted), Integer.toString(rounds + 1));
        return times;
    }
}

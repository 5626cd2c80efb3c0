package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a long history costs. */
final class ScalePart {
    private static final int FEW = 400;
    private static final int MANY = 100_000;
    private static final int TEN_TIMES_AS_MANY = 1_000_000;
    private static final int TURNS = 15;
    private static final int THROWS_PER_TURN = 20;
    private static final double WITHIN_A_TENTH = 1.1;
    private static final double STATISTICS_MILLIS = 1000;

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
        Account none = bench.newAccount();
        Account few = bench.accountWith(FEW);
        Samples withNone = new Samples();
        Samples withFew = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            withNone.add(firstFrame(none));
            withFew.add(firstFrame(few));
            withMany.add(firstFrame(many));
        }
        compare("first frame", withMany, withNone);
        // This tells the cost of a long history from the cost of having files at all.
        report.note("The same, against " + FEW + " rounds", withMany.median() / withFew.median(), TIMES);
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

    private void finishingARound(Account many) throws IOException {
        Samples withNone = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            throwDice(Workbench.withoutAnimation(bench.newAccount()), withNone);
            throwDice(many, withMany);
        }
        compare("finishing a round", withMany, withNone);
    }

    private void throwDice(Account account, Samples times) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher("dice --dice 5"))) {
            launch.awaitFirstFrame();
            IntStream.rangeClosed(1, THROWS_PER_TURN)
                    .mapToDouble(new Typist(launch.terminal())::millisToThrow)
                    .forEach(times::add);
        }
    }

    private void compare(String what, Samples withMany, Samples withNone) {
        report.note("100,000 rounds: " + what, withMany.median(), MILLIS);
        report.atMost("The same, against no rounds", withMany.median() / withNone.median(), WITHIN_A_TENTH, TIMES);
    }

    private void growthInASmallHeap() throws Exception {
        double many = readInASmallHeap(MANY);
        double ratio = readInASmallHeap(TEN_TIMES_AS_MANY) / many;
        report.atMost("`stats --json` of 1,000,000 rounds, against 100,000", ratio, 10, TIMES);
    }

    /** Returns the time that the statistics take. */
    private double readInASmallHeap(int rounds) throws Exception {
        Account account = bench.newAccount();
        PastRounds.write(account, rounds);
        String what = String.format(Locale.ROOT, "%,d rounds in a 256 MB heap: ", rounds);
        double rebuilding =
                Launch.toEnd(account, Workbench.jarInSmallHeap("scores --json")).millis();
        report.note(what + "rebuilding the bests", rebuilding, MILLIS);
        Launch.Result stats = Launch.toEnd(account, Workbench.jarInSmallHeap("stats --json"));
        report.note(what + "`stats --json`", stats.millis(), MILLIS);
        int counted =
                stats.fields("played").stream().mapToInt(Integer::parseInt).sum();
        report.answer(what + "rounds counted", Integer.toString(counted), Integer.toString(rounds));
        return stats.millis();
    }
}

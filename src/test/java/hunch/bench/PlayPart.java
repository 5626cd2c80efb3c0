package hunch.bench;

import static hunch.bench.Report.Unit.BYTES;
import static hunch.bench.Report.Unit.MEGABYTES;
import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.PERCENT;

import hunch.pty.Terminal;
import hunch.text.Numerals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** What the running program costs, started by the launcher. */
final class PlayPart {
    private static final double RESIDENT_TARGET = 80;
    private static final int SETTLING_SECONDS = 3;

    /** The system counts processor time in steps of 10 ms, so a shorter watch could not tell 0.1% from 0.3%. */
    private static final int IDLE_SECONDS = 20;

    /** The tenth changes two digits. */
    private static final int TICKS = 10;

    private static final int WARM_UP_ROUNDS = 2000;
    private static final int ROUNDS = 10_000;

    private final Workbench bench;
    private final Report report;

    PlayPart(Workbench bench, Report report) {
        this.bench = bench;
        this.report = report;
    }

    void run() throws Exception {
        try (Launch launch = start("")) {
            ordinaryPlay(launch.terminal());
        }
        try (Launch launch = start("")) {
            playOnALargeScreen(launch.terminal());
        }
        try (Launch launch = start("")) {
            idleMenu(launch.terminal());
        }
        try (Launch launch = start("mastermind --difficulty classic")) {
            timerTicks(launch.terminal());
        }
        try (Launch launch = start("dice --dice 5")) {
            manyRounds(launch.terminal());
        }
    }

    private Launch start(String arguments) throws IOException {
        Launch launch = new Launch(Workbench.withoutAnimation(bench.newAccount()), bench.launcher(arguments));
        launch.awaitFirstFrame();
        return launch;
    }

    private void ordinaryPlay(Terminal terminal) {
        Evening evening = new Evening(terminal);
        for (int i = 0; i < 3; i++) {
            evening.playEachGame();
        }
        Samples keys = evening.keys();
        report.note("Key to paint over " + keys.count() + " keys from the launch on: median", keys.median(), MILLIS);
        report.atMost("Key to paint: 99th percentile", keys.percentile(99), 16, MILLIS);
        report.note("Key to paint: slowest", keys.highest(), MILLIS);
        report.note("A lone Esc to paint: median", evening.escapes().median(), MILLIS);
        report.atMost(
                "Resident after that play of the three games",
                Machine.residentMegabytes(terminal.pid()),
                RESIDENT_TARGET,
                MEGABYTES);
        evening.reviewMastermind();
        report.atMost(
                "Resident after a review as well",
                Machine.residentMegabytes(terminal.pid()),
                RESIDENT_TARGET,
                MEGABYTES);
    }

    private void playOnALargeScreen(Terminal terminal) {
        terminal.resize(160, 50)
                .expect("the large menu", screen -> screen.lines().skip(25).anyMatch(row -> row.contains("? help")));
        Evening evening = new Evening(terminal);
        for (int i = 0; i < 3; i++) {
            evening.playEachGame();
        }
        report.atMost("Key to paint at 160×50: 99th percentile", evening.keys().percentile(99), 33, MILLIS);
    }

    private void idleMenu(Terminal terminal) throws InterruptedException {
        TimeUnit.SECONDS.sleep(SETTLING_SECONDS);
        terminal.takeWritten();
        Duration before = Machine.processorTime(terminal.pid());
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        double share =
                (double) Machine.processorTime(terminal.pid()).minus(before).toMillis()
                        / TimeUnit.SECONDS.toMillis(IDLE_SECONDS);
        report.atMost("Idle menu: share of a core", 100 * share, 0.3, PERCENT);
        report.atMost("Idle menu: written in " + IDLE_SECONDS + " s", bytesWritten(terminal), 0, BYTES);
    }

    private void timerTicks(Terminal terminal) {
        bytesWritten(terminal.expect("0:01"));
        Samples ticks = new Samples();
        for (int second = 2; second <= TICKS; second++) {
            ticks.add(bytesWritten(terminal.expect(Numerals.clock(TimeUnit.SECONDS.toMillis(second)))));
        }
        report.atMost("Largest tick of the timer", ticks.highest(), 200, BYTES);
    }

    private void manyRounds(Terminal terminal) throws Exception {
        throwDice(terminal, 1, WARM_UP_ROUNDS);
        double heap = liveHeapMegabytes(terminal);
        throwDice(terminal, WARM_UP_ROUNDS + 1, WARM_UP_ROUNDS + ROUNDS);
        double residentAfter = Machine.residentMegabytes(terminal.pid());
        // The store keeps the id of every round, to know a duplicate.
        report.note("Growth over 10,000 rounds of dice: live heap", liveHeapMegabytes(terminal) - heap, MEGABYTES);
        report.atMost("Resident after those rounds", residentAfter, RESIDENT_TARGET, MEGABYTES);
    }

    private static void throwDice(Terminal terminal, int first, int last) {
        IntStream.rangeClosed(first, last).forEach(new Typist(terminal)::millisToThrow);
    }

    /** The last number of a class histogram is the bytes that outlive a full collection. */
    private double liveHeapMegabytes(Terminal terminal) throws Exception {
        List<String> command = List.of("jcmd", Long.toString(terminal.pid()), "GC.class_histogram");
        String histogram = Launch.toEnd(bench.newAccount(), command).output().strip();
        return Double.parseDouble(histogram.substring(histogram.lastIndexOf(' ') + 1)) / (1 << 20);
    }

    private static int bytesWritten(Terminal terminal) {
        return terminal.takeWritten().getBytes(StandardCharsets.UTF_8).length;
    }
}

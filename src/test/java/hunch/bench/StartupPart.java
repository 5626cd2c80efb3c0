package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The time to the menu's first frame. All ways to start take turns, so that a busy moment slows them alike. */
final class StartupPart {
    private static final int TURNS = 15;
    private static final int ROUNDS_OF_A_PLAYER = 400;
    private static final double AT_MOST_SLOWER = 1.10;

    private record Way(String name, Account account, List<String> command, Samples frames, Samples keys) {
        Way(String name, Account account, List<String> command) {
            this(name, account, command, new Samples(), new Samples());
        }

        void measure() throws IOException {
            try (Launch launch = new Launch(account, command)) {
                frames.add(launch.awaitFirstFrame());
                keys.add(new Typist(launch.terminal()).millisToPaint(Keys.DOWN));
            }
        }
    }

    private final Workbench bench;
    private final Report report;

    StartupPart(Workbench bench, Report report) {
        this.bench = bench;
        this.report = report;
    }

    void run() throws Exception {
        Account empty = bench.newAccount();
        Account player = bench.accountWith(ROUNDS_OF_A_PLAYER);
        Way usual = new Way("launcher, a player's files", player, bench.launcher(""));
        List<Way> ways = new ArrayList<>(List.of(
                new Way("launcher, empty folder", empty, bench.launcher("")),
                usual,
                new Way("`java -jar`, empty folder", empty, Workbench.jar("")),
                new Way("`java -jar`, a player's files", player, Workbench.jar(""))));
        Optional<Way> earlier = bench.earlierLauncher()
                .map(launcher -> new Way("the earlier launcher, a player's files", player, launcher));
        earlier.ifPresent(ways::add);
        Samples hello = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            for (Way way : ways) {
                hello.add(bench.helloMillis());
                way.measure();
            }
        }
        report.note("Hello-world JVM, between the launches below", hello.median(), MILLIS);
        for (Way way : ways) {
            double frame = way.frames().median();
            report.note("First frame: " + way.name(), frame, MILLIS);

            report.note("A key pressed at that frame is answered in", way.keys().median(), MILLIS);
        }
        earlier.ifPresent(way -> report.atMost(
                "First frame, against the earlier launcher",
                usual.frames().median() / way.frames().median(),
                AT_MOST_SLOWER,
                TIMES));
    }
}

package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a long history costs, and a large class. */
final class ScalePart {
    private static final int FEW = 400;
    private static final int MANY = 20_000;
    private static final int HUGE = 200_000;
    private static final int CLASS = 30;
    private static final int TURNS = 15;
    private static final int THROWS_PER_TURN = 20;
    private static final double WITHIN_A_TENTH = 1.1;
    private static final double OPENING_MILLIS = 1500;

    private final Workbench bench;
    private final Report report;

    ScalePart(Workbench bench, Report report) {
        this.bench = bench;
        this.report = report;
    }

    void run() throws Exception {
        Account many = bench.accountWith(MANY);
        startUp(many);
        progress(many);
        finishingARound(Workbench.withoutAnimation(many));
        growth();
        comparing();
    }

    private void comparing() throws Exception {
        Deal deal = Results.deal("mastermind", "classic", World.CODE_3632);
        String results = IntStream.range(0, CLASS)
                .mapToObj(pupil -> Results.code(Results.human(deal, new SeededRandom(pupil))))
                .collect(Collectors.joining(" "));
        List<String> command = bench.launcher("compare --json " + results);
        Account teacher = bench.newAccount();
        Samples runs = Samples.of(5, () -> Launch.toEnd(teacher, command).millis());
        report.atMost("`compare` of " + CLASS + " classic results, whole process", runs.median(), 3000, MILLIS);
    }

    private void startUp(Account many) throws Exception {

        Account few = bench.accountWith(FEW);
        Samples withFew = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {

            withFew.add(firstFrame(few));
            withMany.add(firstFrame(many));
        }
        report.note("20,000 rounds: first frame", withMany.median(), MILLIS);
        report.atMost(
                "The same, against " + FEW + " rounds", withMany.median() / withFew.median(), WITHIN_A_TENTH, TIMES);
    }

    private double firstFrame(Account account) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher(""))) {
            return launch.awaitFirstFrame();
        }
    }

    /** Each part of Progress is timed from the first frame of a cold start, with the keys that lead to it. */
    private void progress(Account many) throws Exception {
        Samples statistics = Samples.of(5, () -> millisToOpen(many, Keys.ENTER + Keys.RIGHT, "rounds played"));
        report.atMost("20,000 rounds: statistics, from the first frame", statistics.median(), OPENING_MILLIS, MILLIS);
        Samples history = Samples.of(5, () -> millisToOpen(many, Keys.ENTER + Keys.LEFT, "1 of "));
        report.atMost("20,000 rounds: history list, from the first frame", history.median(), OPENING_MILLIS, MILLIS);
        try (Launch launch = new Launch(many, bench.launcher(""))) {
            launch.awaitFirstFrame();
            Typist typist = new Typist(launch.terminal());
            typist.choose("Progress", typist::millisToPaint);
            // The first part reviews rounds and caches them, which must be over before the files are taken away.
            typist.millisToShow(Keys.ENTER, "Your play is worth");
            typist.millisToShow(Keys.LEFT, "1 of ");
            Files.move(many.hunchHome(), many.hunchHome().resolveSibling("away"));
            Samples moves = Samples.of(40, () -> typist.millisToPaint(Keys.DOWN));
            Files.move(many.hunchHome().resolveSibling("away"), many.hunchHome());
            report.atMost("A key in that list, with the files taken away", moves.median(), 16, MILLIS);
        }
    }

    private double millisToOpen(Account account, String keys, String shown) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher(""))) {
            double firstFrame = launch.awaitFirstFrame();
            Typist typist = new Typist(launch.terminal());
            typist.choose("Progress", typist::millisToPaint);
            typist.millisToShow(keys, shown);
            return launch.millisSoFar() - firstFrame;
        }
    }

    private void finishingARound(Account many) throws Exception {
        Account few = Workbench.withoutAnimation(bench.accountWith(FEW));
        Samples withFew = new Samples();
        Samples withMany = new Samples();
        for (int turn = 0; turn < TURNS; turn++) {
            throwDice(few, withFew);
            throwDice(many, withMany);
        }
        report.note(FEW + " rounds: finishing a round", withFew.median(), MILLIS);
        report.atMost("20,000 rounds: finishing a round", withMany.median(), 33, MILLIS);
    }

    private void throwDice(Account account, Samples times) throws IOException {
        try (Launch launch = new Launch(account, bench.launcher("dice --dice 5"))) {
            launch.awaitFirstFrame();
            IntStream.rangeClosed(1, THROWS_PER_TURN)
                    .mapToDouble(new Typist(launch.terminal())::millisToThrow)
                    .forEach(times::add);
        }
    }

    private void growth() throws Exception {
        Map<String, Double> half = wholeProcesses(HUGE / 2);
        wholeProcesses(HUGE).forEach((step, millis) -> {
            report.note("200,000 rounds, by the launcher: " + step, millis, MILLIS);
            report.atMost("The same, against 100,000 rounds", millis / half.get(step), 2, TIMES);
        });
    }

    /** Returns the time that each step takes. */
    private Map<String, Double> wholeProcesses(int rounds) throws Exception {
        Account account = bench.newAccount();
        Account other = bench.newAccount();
        KeenPlayer.write(account, rounds);
        String export = account.home().resolve("export.json").toString();
        Map<String, Double> times = new LinkedHashMap<>();
        try (Launch launch = new Launch(account, bench.launcher("dice --dice 5 --plain"))) {
            launch.terminal().expect("Play again?").press("n" + Keys.ENTER).expectExit();
            times.put("a round", launch.millisSoFar());
        }
        times.put(
                "`export`",
                Launch.toEnd(account, bench.launcher("export " + export)).millis());
        times.put(
                "`import`",
                Launch.toEnd(other, bench.launcher("import " + export)).millis());
        Launch.Result stats = Launch.toEnd(other, bench.launcher("stats --json"));
        times.put("`stats --json`", stats.millis());
        int counted =
                stats.fields("played").stream().mapToInt(Integer::parseInt).sum();
        report.answer("Rounds counted after the import", Integer.toString(counted), Integer.toString(rounds + 1));
        return times;
    }
}

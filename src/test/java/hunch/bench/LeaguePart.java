package hunch.bench;

import static hunch.bench.Report.Unit.MILLIS;
import static hunch.bench.Report.Unit.TIMES;

import hunch.Cards;
import hunch.play.friends.LeagueWeek;
import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Times a league of ten players: adding their chat, and opening a full week of it. */
final class LeaguePart {
    private static final int YEAR = 365;
    private static final int RUNS = 3;
    private static final List<String> FRIENDS =
            IntStream.range(0, 10).mapToObj(friend -> "Friend" + friend).toList();

    private final Workbench bench;
    private final Report report;
    private final LocalDate lastSunday =
            LeagueWeek.mondayOf(LocalDate.now(ZoneId.systemDefault())).minusDays(1);

    LeaguePart(Workbench bench, Report report) {
        this.bench = bench;
        this.report = report;
    }

    void run() throws Exception {
        Account account = bench.newAccount();
        List<String> addYear = adding(account, YEAR);
        double year = Samples.of(
                        RUNS, () -> Launch.toEnd(bench.newAccount(), addYear).millis())
                .median();
        report.atMost("League: adding a year's chat, 3,650 cards", year, 5000, MILLIS);
        double decade =
                Launch.toEnd(bench.newAccount(), adding(account, 10 * YEAR)).millis();
        report.atMost("Ten times as many cards, against that", decade / year, 10, TIMES);

        Launch.toEnd(account, addYear);
        List<String> days = Launch.toEnd(account, bench.launcher("league --json --date " + lastSunday))
                .fields("days");
        report.answer(
                "Days played in the week",
                String.join(",", days),
                String.join(",", Collections.nCopies(FRIENDS.size(), "7")));
        opening(account);
    }

    /** Writes a chat of {@code days} days, and returns the command that adds it. */
    private List<String> adding(Account account, int days) throws IOException {
        Path chat = Files.writeString(account.home().resolve(days + ".txt"), Cards.chat(FRIENDS, lastSunday, days));
        return bench.launcher("league add " + chat);
    }

    /** The present week may have only begun, so the keys open Friends and turn to the week before. */
    private void opening(Account account) throws IOException {
        Samples scores = new Samples();
        Samples reviews = new Samples();
        for (int run = 0; run < RUNS; run++) {
            try (Launch launch = new Launch(account, bench.launcher(""))) {
                launch.awaitFirstFrame();
                Typist typist = new Typist(launch.terminal());
                typist.choose("Friends", typist::millisToPaint);
                double pressedAt = launch.millisSoFar();
                scores.add(typist.millisToShow(Keys.ENTER + "\033[5~", "Results"));
                launch.terminal().expect("the points by play", screen -> !screen.contains(" … "));
                reviews.add(launch.millisSoFar() - pressedAt);
            }
        }
        report.atMost("League: the day's scores and the week's results, from the key", scores.median(), 1000, MILLIS);
        report.atMost("League: that week's squares and accuracies", reviews.median(), 5000, MILLIS);
    }
}

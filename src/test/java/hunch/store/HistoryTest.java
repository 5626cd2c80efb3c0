package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.givenUp;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.noticeKeys;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.core.Message;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest extends InTemporaryHome {
    private static final String FILE = "history.jsonl";

    @Test
    void roundsAreListedNewestFirstByWhenTheyBegan() {
        IntStream.of(2, 3, 1).forEach(number -> store.record(won(number, 2)));

        History history = store.history(round -> {});

        assertThat(IntStream.range(-1, 4).mapToObj(history::get).flatMap(Optional::stream))
                .containsExactly(won(3, 2), won(2, 2), won(1, 2));
    }

    @Test
    void aLongHistoryIsReadWholeWithEachIdOnce() throws IOException {
        List<Round> rounds =
                IntStream.range(0, 2000).mapToObj(number -> won(number, 1)).toList();
        home.write(
                FILE,
                rounds.stream().map(Rounds::line).collect(Collectors.joining()).repeat(2));

        assertThat(home.rounds()).isEqualTo(rounds);
        assertThat(store.history(round -> {}).get(500)).contains(won(1499, 1));
    }

    @Test
    void roundsOfOtherGamesAndVariantsArePassedOver() throws IOException {
        home.write(
                FILE,
                line(won(1, 1)).replace("guess", "chess") + line(won(2, 1)).replace("easy", "epic") + line(won(3, 2)));

        assertThat(TestHome.rounds(store)).containsExactly(won(3, 2));
        assertThat(startUp(store)).isEmpty();
    }

    @Test
    void aLineThatIsStillBeingWrittenIsNotCalledDamaged() throws IOException {
        home.write(FILE, line(won(1, 1)) + "{\"vers");

        Store reader = home.open(new Disk());
        DataFolder writer = new DataFolder(home.root(), new Disk(), Rounds.CLOCK, Duration.ZERO);

        assertThat(writer.locked(() -> CompletableFuture.supplyAsync(() -> TestHome.rounds(reader))
                        .join()))
                .hasSize(1);
        assertThat(reader.takeNotices()).isEmpty();
    }

    @Test
    void aListNeverShowsAnotherRoundAfterTheFileHasChanged() {
        store.record(won(1, 1));
        History history = store.history(round -> {});

        store.reset();
        assertThat(history.get(0)).isEmpty();
        store.record(won(2, 1));
        assertThat(history.get(0)).isEmpty();
    }

    @Test
    void anInterruptEndsThePass() {
        store.record(won(1, 1));
        store.record(won(2, 1));

        assertThatThrownBy(() -> store.history(round -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aKillBetweenTwoWritesIsHealedFromTheTailAlone() throws IOException {
        IntStream.rangeClosed(1, 5).forEach(number -> store.record(won(number, 4)));
        home.write(FILE, "x" + home.read(FILE).substring(1) + line(won(6, 2)));

        assertThat(startUp(store)).isEmpty();
        assertThat(best(store)).isEqualTo(2);
    }

    @Test
    void resetMovesTheResultsToABackupThatNoLaterOneReplaces() throws IOException {
        store.record(won(1, 4));
        store.rememberSummaries(Map.of(won(1, 4).id(), Rounds.costing(1.0)));
        Map<String, String> results = home.contents();
        store.set(Setting.THEME, "dark");
        store.save(Rounds.begun(2));

        assertThat(store.reset().value()).contains(home.path("backup-2026-12-25"));
        assertThat(best(store)).isZero();
        assertThat(store.saves()).hasSize(1);
        assertThat(store.settings().get(Setting.THEME)).isEqualTo("dark");
        assertThat(store.hasResults()).isFalse();
        assertThat(store.reset().refusal()).contains(Message.of("store.nothing-to-reset"));

        assertThat(store.record(won(3, 9))).isEqualTo(Recorded.NEW_BEST);
        assertThat(store.reset().value()).contains(home.path("backup-2026-12-25-2"));
        assertThat(new TestHome(home.path("backup-2026-12-25")).contents()).isEqualTo(results);
    }

    @Test
    void theFirstFrameNeitherWaitsForTheHistoryNorTakesTheLock() throws IOException {
        store.record(won(1, 4));
        store.save(begun(2));
        home.write(FILE, "damaged, which only a reader would notice\n");
        Files.delete(home.path("lock"));
        List<Runnable> background = new ArrayList<>();
        Store next = home.open();
        next.prepare(background::add);

        next.settings();
        next.lastVariant("guess");
        assertThat(best(next)).isEqualTo(4);
        assertThat(next.saves()).containsExactly(begun(2));
        assertThat(next.takeNotices()).isEmpty();
        assertThat(home.path("lock")).doesNotExist();

        next.startReading();
        background.forEach(Runnable::run);
        assertThat(noticeKeys(next)).containsExactly("store.damaged-lines");
    }

    @Test
    void aRoundThatEndsWhileTheHistoryIsBeingReadIsJudgedByAllOfIt() throws IOException {
        home.write(FILE, line(givenUp(daily(1, "guess", TODAY))));
        store.prepare();
        assertThat(store.record(won(daily(2, "guess", TODAY), 1))).isEqualTo(Recorded.AS_PRACTICE);
    }

    @Test
    void thePassForTheStatisticsAlsoServesTheStreak() throws IOException {
        home.write(FILE, line(givenUp(daily(1, "guess", TODAY))) + line(won(2, 4)));
        store.history(round -> {});
        home.write(FILE, "x" + home.read(FILE).substring(1));
        assertThat(store.dailies().finished("guess", TODAY)).isTrue();
        assertThat(store.takeNotices()).isEmpty();
    }
}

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

import hunch.core.Best;
import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.play.progress.FinishedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest extends InTemporaryHome {
    private static final String FILE = "history.jsonl";

    @Test
    void roundsAreListedNewestFirstByWhenTheyBegan() {
        IntStream.of(2, 3, 1).forEach(number -> store.record(won(number, 2)));

        assertThat(new FinishedRounds(Rounds.CATALOG, store).newestFirst())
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
    void aListThatWasReadStaysAsItWasWhenTheFileChanges() {
        store.record(won(1, 1));
        List<Round> earlier = store.history().rounds();

        new Backups(store).reset();
        store.record(won(2, 1));

        assertThat(earlier).containsExactly(won(1, 1));
        assertThat(store.history().rounds()).containsExactly(won(2, 1));
    }

    @Test
    void aNameInAnotherCaseOrWithSpacesReadsTheSame() throws IOException {
        home.write(
                FILE,
                line(won(1, 1))
                        .replace("guess", "Guess")
                        .replace("free", " free")
                        .replace("easy", "EASY"));

        assertThat(home.rounds()).containsExactly(won(1, 1));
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
        store.costs().remember(Map.of(won(1, 4).id(), Rounds.costing(1.0)));
        Map<String, String> results = home.contents();
        store.settings().set(Setting.THEME, "dark");
        store.saves().save(Rounds.begun(2));

        assertThat(new Backups(store).reset().orElseThrow()).contains(home.path("backup-2026-12-25"));
        assertThat(best(store)).isZero();
        assertThat(store.saves().latest()).hasSize(1);
        assertThat(store.settings().get(Setting.THEME)).isEqualTo("dark");
        assertThat(store.hasResults()).isFalse();
        assertThat(new Backups(store).reset().orElseThrow()).isEmpty();

        assertThat(store.record(won(3, 9))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(new Backups(store).reset().orElseThrow()).contains(home.path("backup-2026-12-25-2"));
        assertThat(new TestHome(home.path("backup-2026-12-25")).contents()).isEqualTo(results);
    }

    @Test
    void theFirstFrameNeitherWaitsForTheHistoryNorTakesTheLock() throws IOException {
        store.record(won(1, 4));
        store.saves().save(begun(2));
        home.write(FILE, "damaged, which only a reader would notice\n");
        Files.delete(home.path("lock"));

        Store next = home.open();

        next.settings().get(Setting.THEME);
        TestHome.lastVariant(next, "guess");
        assertThat(next.history()
                        .bestsSoFar()
                        .of(Rounds.variant("guess", "easy"), false)
                        .map(Best::score))
                .contains(4);
        assertThat(next.saves().latest()).containsExactly(begun(2));
        assertThat(next.takeNotices()).isEmpty();
        assertThat(home.path("lock")).doesNotExist();

        next.history().rounds();
        assertThat(noticeKeys(next)).containsExactly("store.damaged-lines");
    }

    @Test
    void aRoundThatEndsWhileTheHistoryIsBeingReadIsJudgedByAllOfIt() throws IOException {
        home.write(FILE, line(givenUp(daily(1, "guess", TODAY))));
        CompletableFuture.runAsync(store.history()::rounds);
        assertThat(store.record(won(daily(2, "guess", TODAY), 1))).isEqualTo(RoundAdded.AS_PRACTICE);
    }

    @Test
    void whatWasReadOnceIsNotReadAgain() throws IOException {
        home.write(FILE, line(givenUp(daily(1, "guess", TODAY))) + line(won(2, 4)));
        store.history().rounds();
        home.write(FILE, "x" + home.read(FILE).substring(1));
        assertThat(Dailies.of(store.history().rounds()).finished("guess", TODAY))
                .isTrue();
        assertThat(store.takeNotices()).isEmpty();
    }
}

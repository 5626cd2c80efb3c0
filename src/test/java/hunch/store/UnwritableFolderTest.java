package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.noticeKeys;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Message;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnwritableFolderTest extends InTemporaryHome {
    private final FaultyDisk disk = new FaultyDisk();

    @Test
    void playGoesOnFromMemoryAfterOneWarning() throws IOException {
        store.record(won(1, 5));
        Map<String, String> before = home.contents();
        // A folder in its place cannot be opened for writing, just as in a read-only home.
        Files.delete(home.path("lock"));
        Files.createDirectory(home.path("lock"));

        store.set(Setting.THEME, "mono");
        store.rememberVariant("dice", "7");
        store.save(missed(begun(2), 1));
        store.save(begun(2));
        store.save(missed(daily(3, "guess", TODAY), 1));
        assertThat(store.record(won(daily(3, "guess", TODAY), 2))).isEqualTo(Recorded.NEW_BEST);
        assertThat(store.record(won(daily(3, "guess", TODAY), 2))).isEqualTo(Recorded.DUPLICATE);
        assertThat(store.record(won(daily(4, "guess", TODAY), 1))).isEqualTo(Recorded.AS_PRACTICE);

        assertThat(best(store)).isEqualTo(2);
        assertThat(store.dailies().currentStreak(TODAY)).isEqualTo(1);
        assertThat(store.saves()).containsExactly(missed(begun(2), 1));
        assertThat(store.settings().get(Setting.THEME)).isEqualTo("mono");
        assertThat(store.lastVariant("dice")).contains("7");
        assertThat(store.history(round -> {}).get(0).map(Round::id)).contains(begun(4).id());
        assertThat(noticeKeys(store)).containsExactly("store.cannot-write");
        assertThat(home.contents()).isEqualTo(before);
    }

    @Test
    void aFileInPlaceOfTheFolderCostsOneWarning() throws IOException {
        Files.writeString(home.root(), "mine");

        assertThat(startUp(store)).isEmpty();
        assertThat(store.record(won(1, 5))).isEqualTo(Recorded.NEW_BEST);

        assertThat(store.takeNotices())
                .containsExactly(
                        Message.of("store.cannot-write", home.root().toString(), Message.of("store.cause.no-folder")));
        assertThat(home.root()).hasContent("mine");
    }

    @Test
    void aFullDiskLeavesNoHalfLine() throws IOException {
        store.record(won(1, 5));
        disk.failAt(0);
        home.open(disk).record(won(2, 4));

        assertThat(home.read("history.jsonl")).isEqualTo(line(won(1, 5)));
    }

    @Test
    void aDamagedFileThatCannotBeSetAsideIsNotOverwritten() throws IOException {
        store.record(won(1, 5));
        home.write("scores.json", "{");
        disk.failFrom(0);
        Store readOnly = home.open(disk);

        assertThat(best(readOnly)).isEqualTo(5);
        assertThat(readOnly.record(won(2, 4))).isEqualTo(Recorded.NEW_BEST);
        assertThat(home.read("scores.json")).isEqualTo("{");
        assertThat(noticeKeys(readOnly)).contains("store.cannot-read");
    }

    @Test
    void onlyTheLatestRoundsWaitButEveryBestHolds() throws IOException {
        Files.writeString(home.root(), "in the way");
        for (int number = 0; number <= Results.MAX_WAITING; number++) {
            store.record(won(number, number == 0 ? 1 : 2));
        }

        assertThat(rounds(store)).hasSize(Results.MAX_WAITING).startsWith(won(1, 2));
        assertThat(best(store)).isEqualTo(1);

        Files.delete(home.root());
        store.record(won(9999, 2));
        assertThat(home.rounds()).hasSize(Results.MAX_WAITING + 1);
    }

    @Test
    void waitingForTheLockComesToAnEnd() throws Exception {
        Store impatient = home.open(disk);
        DataFolder other = new DataFolder(home.root(), new Disk(), Rounds.CLOCK, Duration.ZERO);

        Recorded recorded = other.locked(() ->
                CompletableFuture.supplyAsync(() -> impatient.record(won(1, 5))).join());

        assertThat(recorded).isEqualTo(Recorded.NEW_BEST);
        assertThat(impatient.takeNotices().toString()).contains("store.cause.busy");
        impatient.record(won(2, 5));
        assertThat(home.rounds()).hasSize(2);
    }

    @Test
    void theLockIsFreeForAnotherThreadOnceAWriteIsOver() {
        store.record(won(1, 5));

        CompletableFuture.runAsync(() -> home.open(disk).record(won(2, 5))).join();

        assertThat(home.rounds()).hasSize(2);
    }

    @Test
    void aRoundThatWaitedLosesItsSaveWhenItIsWritten() {
        Store failing = home.open(disk);
        failing.save(begun(1));
        disk.failFrom(0);
        failing.record(won(1, 5));
        disk.mend();

        failing.record(won(2, 5));

        assertThat(home.path("saves")).isEmptyDirectory();
    }

    @Test
    void aResetAlsoDropsTheRoundsThatWait() {
        Store failing = home.open(disk);
        failing.record(won(1, 5));
        disk.failFrom(0);
        failing.record(won(2, 1));
        disk.mend();

        failing.reset().orElseThrow();
        failing.record(won(3, 5));

        assertThat(home.rounds()).containsExactly(won(3, 5));
    }

    @Test
    void savesInMemoryAreOfferedLatestFirstUntilTheyAreDiscarded() throws IOException {
        Files.writeString(home.root(), "in the way");
        IntStream.rangeClosed(0, Saves.OFFERED).forEach(number -> store.save(begun(number)));

        assertThat(store.saves())
                .hasSize(Saves.OFFERED)
                .startsWith(begun(Saves.OFFERED))
                .endsWith(begun(1));

        store.discard(begun(1));
        assertThat(store.saves()).endsWith(begun(2));
    }

    @Test
    void aSaveInMemoryGivesWayToAnotherCopyThatPlayedOn() {
        Store failing = home.open(disk);
        store.save(begun(1));
        disk.failFrom(0);
        failing.save(missed(begun(1), 1));
        assertThat(failing.saved(begun(1))).contains(missed(begun(1), 1));

        store.save(missed(begun(1), 2));
        assertThat(failing.saved(begun(1))).contains(missed(begun(1), 2));
    }
}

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

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Dailies;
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

        store.settings().set(Setting.THEME, "mono");
        store.state().rememberVariant(Rounds.variant("dice", "7"));
        store.saves().save(missed(begun(2), 1));
        store.saves().save(begun(2));
        store.saves().save(missed(daily(3, "guess", TODAY), 1));
        assertThat(store.record(won(daily(3, "guess", TODAY), 2))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(store.record(won(daily(3, "guess", TODAY), 2))).isEqualTo(RoundAdded.DUPLICATE);
        assertThat(store.record(won(daily(4, "guess", TODAY), 1))).isEqualTo(RoundAdded.AS_PRACTICE);

        assertThat(best(store)).isEqualTo(2);
        assertThat(Dailies.of(store.history().rounds()).currentStreak(TODAY)).isEqualTo(1);
        assertThat(Lists.last(rounds(store)).id()).isEqualTo(begun(4).id());
        assertThat(noticeKeys(store)).containsExactly("store.cannot-write");
        assertThat(home.contents()).isEqualTo(before);
    }

    @Test
    void aFileInPlaceOfTheFolderCostsOneWarning() throws IOException {
        Files.writeString(home.root(), "mine");

        assertThat(startUp(store)).isEmpty();
        assertThat(store.record(won(1, 5))).isEqualTo(RoundAdded.NEW_BEST);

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
        assertThat(readOnly.record(won(2, 4))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(home.read("scores.json")).isEqualTo("{");
        assertThat(noticeKeys(readOnly)).contains("store.cannot-read");
    }

    @Test
    void everyRoundThatWaitedIsWrittenOnceThatIsPossible() throws IOException {
        Files.writeString(home.root(), "in the way");
        IntStream.range(0, 100).forEach(number -> store.record(won(number, 2)));

        Files.delete(home.root());
        store.record(won(9999, 2));

        assertThat(home.rounds()).hasSize(101).startsWith(won(0, 2));
    }

    @Test
    void waitingForTheLockComesToAnEnd() throws Exception {
        Store impatient = home.open(disk);
        DataFolder other = new DataFolder(home.root(), new Disk(), Rounds.CLOCK, Duration.ZERO);

        RoundAdded recorded = other.locked(() ->
                CompletableFuture.supplyAsync(() -> impatient.record(won(1, 5))).join());

        assertThat(recorded).isEqualTo(RoundAdded.NEW_BEST);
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
        failing.saves().save(begun(1));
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

        new Backups(failing).reset().orElseThrow();
        failing.record(won(3, 5));

        assertThat(home.rounds()).containsExactly(won(3, 5));
    }
}

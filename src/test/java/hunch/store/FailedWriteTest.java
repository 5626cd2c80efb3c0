package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.costing;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.noticeKeys;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Result;
import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each write is made to fail at each of its steps: once and alone, and for good as if the process were killed. */
class FailedWriteTest extends InTemporaryHome {
    private static final int MORE_THAN_ANY_WRITE = 20;

    private final FaultyDisk disk = new FaultyDisk();
    private final Round saved = missed(daily(2, "guess", TODAY), 1);
    private final Round finished = won(saved, 2);
    private Map<String, String> before;

    private interface Attempt {
        void on(TestHome home, Store store) throws IOException;
    }

    @BeforeEach
    void play() throws IOException {
        store.record(won(1, 5));
        store.saves().save(saved);
        store.settings().set(Setting.THEME, "dark");
        store.costs().remember(Map.of(won(1, 5).id(), Rounds.costing(0.5)));
        before = home.contents();
    }

    private void atEachStep(boolean killed, Attempt attempt) throws IOException {
        int failures = 0;
        for (int step = 0; step < MORE_THAN_ANY_WRITE; step++) {
            TestHome copy = home("step-" + step);
            copy.fill(before);
            if (killed) {
                disk.failFrom(step);
            } else {
                disk.failAt(step);
            }
            attempt.on(copy, copy.open(disk));
            failures += disk.hasFailed() ? 1 : 0;
            if (disk.steps().size() <= step) {
                break;
            }
        }
        assertThat(failures).isBetween(2, MORE_THAN_ANY_WRITE - 1);
    }

    @Test
    void aRoundIsSyncedBeforeAnythingThatDependsOnIt() {
        home.open(disk).record(finished);

        assertThat(disk.steps())
                .containsExactly(
                        "append history.jsonl",
                        "write .scores.json.hunch-tmp",
                        "move scores.json",
                        "sync home",
                        "delete daily-guess-2026-12-25.json");
    }

    @Test
    void theNameOfANewHistoryIsSyncedToo() {
        home("new").open(disk).record(finished);

        assertThat(disk.steps()).startsWith("create new", "append history.jsonl", "sync new");
    }

    @Test
    void aRoundThatSetsNoBestLeavesTheScoresAlone() {
        home.open(disk).record(won(3, 9));

        assertThat(disk.steps()).noneMatch(step -> step.contains("scores") || step.contains("sync"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRoundIsEitherRecordedWithAllThatFollowsOrStillSaved(boolean killed) throws IOException {
        atEachStep(killed, (copy, failing) -> {
            assertThat(failing.record(finished)).isEqualTo(RoundAdded.NEW_BEST);

            Store next = copy.open();
            assertThat(startUp(next)).isSubsetOf(killed ? List.of("store.damaged-lines") : List.of());
            boolean recorded = rounds(next).contains(finished);
            assertThat(rounds(next)).startsWith(won(1, 5));
            assertThat(best(next)).isEqualTo(recorded ? 2 : 5);
            assertThat(Dailies.of(next.history().rounds()).finished("guess", TODAY))
                    .isEqualTo(recorded);
            assertThat(next.saves().latest()).isEqualTo(recorded ? List.of() : List.of(saved));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRoundThatCouldNotBeWrittenGoesWithTheNext(boolean killed) throws IOException {
        atEachStep(killed, (copy, failing) -> {
            failing.record(finished);
            assertThat(best(failing)).isEqualTo(2);

            disk.mend();
            failing.record(won(3, 9));

            assertThat(copy.rounds()).containsExactly(won(1, 5), finished, won(3, 9));
            assertThat(copy.started().saves().latest()).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSaveIsTheOldOneOrTheNew(boolean killed) throws IOException {
        atEachStep(killed, (copy, failing) -> {
            failing.saves().save(missed(saved, 2));

            assertThat(copy.open().saves().latest()).containsExactly(disk.hasFailed() ? saved : missed(saved, 2));
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSettingIsTheOldOneOrTheNew(boolean killed) throws IOException {
        atEachStep(killed, (copy, failing) -> {
            failing.settings().set(Setting.THEME, "mono");

            assertThat(copy.open().settings().get(Setting.THEME)).isEqualTo(disk.hasFailed() ? "dark" : "mono");
        });
    }

    @Test
    void costsThatCannotBeWrittenAreNotMentioned() throws IOException {
        atEachStep(false, (copy, failing) -> {
            failing.costs().remember(Map.of(saved.id(), costing(1.0)));

            assertThat(failing.takeNotices()).isEmpty();
            assertThat(failing.costs().summaries()).hasSize(disk.hasFailed() ? 1 : 2);
        });
    }

    @Test
    void aFailedResetChangesNothing() throws IOException {
        atEachStep(false, (copy, failing) -> {
            assertThat(new Backups(failing).reset().refusal().isPresent()).isEqualTo(disk.hasFailed());
            assertThat(copy.contents().equals(before)).isEqualTo(disk.hasFailed());
            assertThat(Files.exists(copy.path("backup-2026-12-25"))).isEqualTo(!disk.hasFailed());
        });
    }

    @Test
    void theNamesInABackupAreSynced() {
        new Backups(home.open(disk)).reset();

        assertThat(disk.steps()).endsWith("move history.jsonl", "sync backup-2026-12-25", "sync home");
    }

    @Test
    void aResetThatIsKilledHalfWayResetsNothing() throws IOException {
        atEachStep(true, (copy, failing) -> {
            new Backups(failing).reset();

            assertThat(best(copy.open())).isEqualTo(disk.hasFailed() ? 5 : 0);
        });
    }

    @Test
    void aFailedExportLeavesTheOldFileAndNoOther() throws IOException {
        atEachStep(false, (copy, failing) -> {
            copy.write("mine.json", "old");
            Map<String, String> old = copy.contents();

            Result<Transfer> export = new Backups(failing).exportTo(copy.path("mine.json"), () -> true);

            assertThat(export.refusal().isPresent()).isEqualTo(disk.hasFailed());
            assertThat(copy.contents().equals(old)).isEqualTo(disk.hasFailed());
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anImportThatFailsLeavesWholeFilesAndIsCompletedByRepeatingIt(boolean killed) throws IOException {
        Path export = exportFromElsewhere();
        atEachStep(killed, (copy, failing) -> {
            new Backups(failing).importFrom(export);
            assertThat(copy.rounds().size()).isIn(1, 3);

            new Backups(copy.open()).importFrom(export);
            assertImported(copy);
        });
    }

    private Path exportFromElsewhere() {
        Store elsewhere = home("elsewhere").open();
        elsewhere.record(won(7, 1));
        elsewhere.record(won(8, 6));
        elsewhere.saves().save(begun(9));
        elsewhere.settings().set(Setting.LANGUAGE, "pl");
        new Backups(elsewhere).exportTo(temporary.resolve("export.json"), () -> false);
        return temporary.resolve("export.json");
    }

    private void assertImported(TestHome copy) {
        Store next = copy.open();
        assertThat(rounds(next)).containsExactly(won(1, 5), won(7, 1), won(8, 6));
        assertThat(best(next)).isEqualTo(1);
        assertThat(next.saves().latest()).containsExactlyInAnyOrder(saved, begun(9));
        assertThat(next.settings().get(Setting.LANGUAGE)).isEqualTo("pl");
        assertThat(noticeKeys(next)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStateIsTheOldOneOrTheNew(boolean killed) throws IOException {
        atEachStep(killed, (copy, failing) -> {
            failing.state().rememberLessonDone("halve");

            assertThat(copy.open().state().lessonsDone()).hasSize(disk.hasFailed() ? 0 : 1);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHistoryInUtf16LosesNoRoundWhileItIsConverted(boolean killed) throws IOException {
        home.write("history.jsonl", home.read("history.jsonl").getBytes(StandardCharsets.UTF_16));
        before = home.contents();
        atEachStep(killed, (copy, failing) -> {
            failing.record(finished);
            assertThat(copy.rounds()).startsWith(won(1, 5));
            assertThat(copy.contents()).containsValue(before.get("history.jsonl"));
        });
    }
}

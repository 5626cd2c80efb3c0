package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.givenUp;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.play;
import static hunch.store.Rounds.taking;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.noticeKeys;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest extends InTemporaryHome {
    private static final String FILE = "saves/0000000000000001.json";

    private final Round round = play(missed(begun(1), 2), "hint");

    @Test
    void aSaveKeepsMovesHintsAndTime() {
        store.saves().save(round);

        assertThat(home.open().saves().latest()).containsExactly(round);
        assertThat(home.open().saves().current(begun(1))).contains(round);
        assertThat(home.open().saves().current(begun(2))).isEmpty();
    }

    @Test
    void onlyTheLatestNineAreReadAndTheLatestComesFirst() throws IOException {
        for (int number = 1; number <= 11; number++) {
            store.saves().save(begun(number));
        }
        home.write("saves/000000000000000b.json", "damaged, but too old to be opened");
        for (int number = 1; number <= 11; number++) {
            Path file = home.path("saves/" + begun(number).id() + ".json");
            Files.setLastModifiedTime(file, FileTime.fromMillis(100_000 - 1000 * number));
        }

        assertThat(store.saves().latest())
                .isEqualTo(IntStream.rangeClosed(1, 9).mapToObj(Rounds::begun).toList());
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aRoundWhoseSaveWasDeletedByHandIsStillRecorded() throws IOException {
        store.record(won(2, 4));
        store.saves().save(round);
        store.saves().latest();
        Files.delete(home.path(FILE));

        assertThat(store.record(givenUp(round))).isEqualTo(RoundAdded.KEPT);
        assertThat(home.rounds()).contains(givenUp(round));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../../0000001", "000000000000000G", "000000000000000/"})
    void anIdThatIsNotHexadecimalNeverBecomesAFileName(String id) throws IOException {
        store.saves().save(round);
        Path export = temporary.resolve("export.json");
        new Backups(store).exportTo(export, () -> false);
        Files.writeString(export, Files.readString(export).replace(round.id(), id));
        TestHome other = home("other");

        assertThat(new Backups(other.open()).importFrom(export).refusal()).isPresent();
        assertThat(other.contents()).isEmpty();
    }

    @Test
    void twoExportsInOneFileAreRefusedRatherThanHalfRead() throws IOException {
        store.saves().save(round);
        Path export = temporary.resolve("export.json");
        new Backups(store).exportTo(export, () -> false);
        Files.writeString(export, Files.readString(export).repeat(2));

        assertThat(new Backups(home("other").open()).importFrom(export).refusal())
                .isPresent();
    }

    @Test
    void aRoundThatCouldNotBeWrittenIsInTheHistoryAndNoLongerOffered() throws IOException {
        TestHome blocked = home("blocked");
        blocked.write("lock/in-the-way", "");
        Store unwritable = blocked.open();
        unwritable.saves().save(round);
        unwritable.record(givenUp(round));

        assertThat(unwritable.history().rounds()).containsExactly(givenUp(round));
        assertThat(unwritable.saves().latest()).isEmpty();
    }

    @Test
    void aSaveNeverForgetsMoves() {
        home.open().saves().save(round);
        store.saves().save(missed(begun(1), 2));

        assertThat(store.saves().latest()).containsExactly(round);
    }

    @Test
    void theTimeOfASaveMovesOnWithoutAMove() {
        store.saves().save(round);
        store.saves().save(taking(60_000, round));

        assertThat(store.saves().latest()).containsExactly(taking(60_000, round));
    }

    @Test
    void recordingDeletesTheSaveAndNoCopyBringsItBack() {
        store.saves().save(round);
        store.record(won(round, 3));
        assertThat(home.path(FILE)).doesNotExist();

        home.started().saves().save(round);
        assertThat(home.path(FILE)).doesNotExist();
    }

    @Test
    void aSaveThatIsAlreadyInTheHistoryIsDropped() throws IOException {
        store.record(won(round, 3));
        home.write(FILE, line(round));

        assertThat(store.saves().latest()).isEmpty();
        assertThat(home.path(FILE)).doesNotExist();
    }

    @Test
    void twoCopiesShareTheSlotOfADaily() {
        Round first = missed(daily(1, "guess", TODAY), 2);
        Round second = daily(2, "guess", TODAY);
        home.open().saves().save(first);
        store.saves().save(second);

        assertThat(store.saves().current(second)).contains(first);
        assertThat(store.saves().daily("guess", TODAY)).contains(first);
        assertThat(store.saves().daily("guess", TODAY.plusDays(1))).isEmpty();
        assertThat(store.saves().daily("dice", TODAY)).isEmpty();
    }

    @Test
    void aFinishedDailyHasNoSaveUnderAnyId() throws IOException {
        Round first = missed(daily(1, "guess", TODAY), 2);
        store = home.started();
        store.saves().save(first);
        home.open().record(won(daily(2, "guess", TODAY), 3));
        store.saves().save(missed(first, 3));
        assertThat(home.path("saves")).isEmptyDirectory();

        home.write("saves/daily-guess-2026-12-25.json", line(first));
        assertThat(store.saves().daily("guess", TODAY)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"hint\"]|\"101\"]|store.flaw.moves",
                "\"hint\"]|\"give-up\"]|store.flaw.outcome",
                "\"hint\"]|\"redraw:5\"]|store.flaw.redraw",
                "\"hint\"]|\"\\u001b\"]|store.flaw.field",
                "0000000000000001|0000000000000002|store.flaw.name",
                "free|daily|store.flaw.daily"
            })
    void aSaveIsReplayedBeforeItIsBelieved(String from, String to, String flaw) throws IOException {
        home.write(FILE, line(round).replace(from, to));

        assertThat(store.saves().latest()).isEmpty();
        assertThat(store.takeNotices().toString()).contains("store.set-aside", flaw);
    }

    @Test
    void whatIsNoSaveOfThisReleaseIsLeftAlone() throws IOException {
        home.write(FILE, line(round).replace("guess", "chess"));
        home.write("saves/._0000000000000001.json", "\0\5");
        home.write("saves/notes.txt", "mine");
        Map<String, String> before = home.contents();

        assertThat(store.saves().latest()).isEmpty();
        assertThat(noticeKeys(store)).isEmpty();
        assertThat(home.contents()).isEqualTo(before);
    }

    @Test
    void notesNeedNoMoveAndTheNewerOnesWin() throws IOException {
        store.saves().save(begun(1).withNotes("first"));
        store.saves().save(begun(1).withNotes("żółty\n"));
        assertThat(home.open().saves().latest()).containsExactly(begun(1).withNotes("żółty\n"));
        store.saves().save(begun(1));
        assertThat(home.read(FILE)).doesNotContain("notes", "level");
    }

    @Test
    void theLevelGoesIntoTheHistoryAndTheNotesDoNot() throws IOException {
        store.saves().save(round.atLevel(3));
        assertThat(home.open().saves().latest()).containsExactly(round.atLevel(3));
        store.record(givenUp(round).atLevel(3).withNotes("mine"));
        assertThat(home.rounds()).containsExactly(givenUp(round).atLevel(3));
        assertThat(home.read("history.jsonl")).doesNotContain("notes");
    }

    @Test
    void notesPastTheirLimitCountAsDamage() throws IOException {
        store.saves().save(round.withNotes("x".repeat(4096)));
        assertThat(store.saves().latest()).hasSize(1);
        home.edit(FILE, "\"xx", "\"xxx");
        assertThat(store.saves().latest()).isEmpty();
        assertThat(store.takeNotices().toString()).contains("store.flaw.long-notes, details=[4096]");
    }

    @Test
    void aDiscardedRoundLosesItsSaveUnlessAnotherCopyPlayedOn() {
        store.saves().save(round);
        store.saves().save(begun(2).withNotes("mine"));
        store.saves().discard(begun(1));
        store.saves().discard(begun(2));
        assertThat(store.saves().latest()).containsExactly(round);
    }
}

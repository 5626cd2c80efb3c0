package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.taking;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Best;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportTest extends WithAnExport {
    @Test
    void everythingMovesToAnotherMachine() throws IOException {
        assertThat(importIt().value()).contains(new Transfer(2, 1, 0, 0));
        assertThat(other.contents()).isEqualTo(home.contents());
    }

    @Test
    void savesKeepTheirOrder() {
        IntStream.of(6, 4, 5).forEach(number -> store.saves().save(begun(number)));
        export();

        importIt();

        assertThat(other.open().saves().latest()).containsExactly(begun(5), begun(4), begun(6), unfinished);
    }

    @Test
    void aSecondImportChangesNoByte() throws IOException {
        other.open().record(won(daily(9, "guess", TODAY), 6));
        importIt();
        Map<String, String> once = other.contents();

        assertThat(importIt().value()).contains(new Transfer(0, 0, 0, 0));
        assertThat(other.contents()).isEqualTo(once);
    }

    @Test
    void anImportMergesAndNeverReplaces() {
        Store here = other.open();
        here.record(won(9, 2));
        here.saves().save(missed(begun(3), 3));
        here.settings().set(Setting.THEME, "auto");
        here.state().rememberVariant(Rounds.variant("guess", "hard"));

        assertThat(importIt().value()).contains(new Transfer(2, 0, 0, 0));

        assertThat(other.rounds()).containsExactly(won(9, 2), first, won(2, 4));
        assertThat(best(here)).isEqualTo(2);
        assertThat(here.saves().latest()).containsExactly(missed(begun(3), 3));
        assertThat(here.settings().get(Setting.THEME)).isEqualTo("auto");
        assertThat(here.settings().get(Setting.LANGUAGE)).isEqualTo("pl");
        assertThat(TestHome.lastVariant(here, "guess")).isEqualTo("hard");
        assertThat(TestHome.lastVariant(here, "dice")).isEqualTo("7");
    }

    @Test
    void aSaveGivesWayToTheSameRoundPlayedFurtherOrFinished() {
        other.open().saves().save(missed(begun(3), 1));
        other.open().saves().save(missed(begun(2), 1));

        importIt();

        assertThat(other.started().saves().latest()).containsExactly(unfinished);
    }

    @Test
    void theSaveOfARoundThatWasFinishedHereIsNotTaken() {
        other.open().record(won(3, 9));

        assertThat(importIt().value()).contains(new Transfer(2, 0, 0, 0));
        assertThat(other.path("saves")).doesNotExist();
    }

    @Test
    void aDailyThatWasFinishedHereComesInAsPractice() {
        other.open().record(won(daily(9, "guess", TODAY), 6));

        importIt();

        assertThat(other.rounds()).contains(first.asPractice());
    }

    @Test
    void theEarlierDateKeepsATieWhicheverMachineHadIt() {
        other.open()
                .record(won(
                        begun(9, new Deal(Rounds.variant("guess", "easy"), 9), Round.Kind.FREE, TODAY.plusDays(1)), 4));

        importIt();

        assertThat(other.open().history().bests().of(Rounds.variant("guess", "easy"), false))
                .contains(new Best(4, 4000, TODAY));
    }

    @Test
    void aBestWithNoRoundBehindItIsSkipped() throws IOException {
        desk.edit(EXPORT, "\"unaided\":{\"score\":4", "\"unaided\":{\"score\":1");

        assertThat(importIt().value()).contains(new Transfer(2, 1, 0, 1));
        assertThat(best(other.open())).isEqualTo(4);
    }

    @Test
    void anUnknownSettingIsNotCarriedAlong() throws IOException {
        desk.edit(EXPORT, "dark", "pink");
        desk.edit(EXPORT, "\"dice\":\"7\"", "\"dice\":\"77\"");

        importIt();

        assertThat(other.read("settings.json")).contains("pl").doesNotContain("pink");
        assertThat(TestHome.lastVariant(other.open(), "dice")).isEqualTo("5");
    }

    @Test
    void unknownFieldsTravel() throws IOException {
        List<String> files =
                List.of("history.jsonl", "state.json", "scores.json", "settings.json", "saves/0000000000000003.json");
        for (String file : files) {
            home.edit(file, "\"version\"", "\"mine\":\"ż\",\"version\"");
        }
        export();

        importIt();

        for (String file : files) {
            assertThat(other.read(file)).contains("\"mine\"", "\\u017C");
        }
    }

    @Test
    void theOrderOfTheFieldsDoesNotMatter() throws IOException {
        desk.write(EXPORT, "{\"history\":[" + line(first) + "],\"x\":[{}],\"version\":1,\"format\":\"hunch-export\"}");

        assertThat(importIt().value()).contains(new Transfer(1, 0, 0, 0));
    }

    @Test
    void lessonsAndSpentDailiesAddUp() {
        store.state().rememberLessonDone("halve");
        new Backups(store).reset();
        export();
        other.open().state().rememberLessonDone("holding");
        importIt();
        assertThat(other.open().state().lessonsDone()).containsExactlyInAnyOrder("halve", "holding");
        assertThat(other.open().history().isDailySpent("guess", TODAY)).isTrue();
    }

    @Test
    void ofTwoSavesWithTheSameMovesTheOneWithMoreTimeKeepsItsNotes() {
        Round later = taking(60_000, unfinished).withNotes("later");
        other.open().saves().save(later);
        importIt();
        assertThat(other.open().saves().latest()).containsExactly(later);

        new Backups(other.open()).exportTo(desk.path(EXPORT), () -> true);
        new Backups(store).importFrom(desk.path(EXPORT));
        assertThat(store.saves().latest()).containsExactly(later);
    }

    @Test
    void aRoundAsDeepAsItsFileAllowsTravels() throws IOException {
        home.edit("history.jsonl", "\"hints\"", "\"x\":" + "[".repeat(31) + "]".repeat(31) + ",\"hints\"");
        export();
        assertThat(importIt().value()).contains(new Transfer(2, 1, 0, 0));
    }

    @Test
    void theVariantLastPlayedHereStays() {
        other.open().state().rememberVariant(Rounds.variant("dice", "3"));

        importIt();

        assertThat(TestHome.lastVariant(other.open(), "dice")).isEqualTo("3");
    }

    @Test
    void anImportWithNoNewRoundDoesNotReplaceTheHistory() {
        FaultyDisk disk = new FaultyDisk();

        assertThat(new Backups(home.open(disk)).importFrom(desk.path(EXPORT)).value())
                .contains(new Transfer(0, 0, 0, 0));
        assertThat(disk.steps()).doesNotContain("move history.jsonl");
    }

    @Test
    void aStreamThatCanBeReadOnlyOnceIsImported() throws IOException {
        InputStream pipe = new ByteArrayInputStream(Files.readAllBytes(desk.path(EXPORT)));

        assertThat(new Backups(other.open()).importFrom("-", () -> pipe).value())
                .contains(new Transfer(2, 1, 0, 0));
    }

    @Test
    void namesInAnotherCaseOrWithSpacesAreReadAsUsual() throws IOException {
        desk.edit(EXPORT, "\"game\":\"guess\"", "\"game\":\"Guess\"");
        desk.edit(EXPORT, "\"kind\":\"free\"", "\"kind\":\" free\"");

        importIt();

        assertThat(other.open().history().rounds())
                .isNotEmpty()
                .isEqualTo(home.open().history().rounds());
    }
}

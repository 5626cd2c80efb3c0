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
import hunch.core.Transfer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportTest extends WithAnExport {
    @Test
    void everythingMovesToAnotherMachine() throws IOException {
        assertThat(importIt().value()).contains(new Transfer(2, 1, 0));
        assertThat(other.contents()).isEqualTo(home.contents());
    }

    @Test
    void savesKeepTheirOrder() {
        IntStream.of(6, 4, 5).forEach(number -> store.save(begun(number)));
        export();

        importIt();

        assertThat(other.open().saves()).containsExactly(begun(5), begun(4), begun(6), unfinished);
    }

    @Test
    void aSecondImportChangesNoByte() throws IOException {
        other.open().record(won(daily(9, "guess", TODAY), 6));
        importIt();
        Map<String, String> once = other.contents();

        assertThat(importIt().value()).contains(new Transfer(0, 0, 0));
        assertThat(other.contents()).isEqualTo(once);
    }

    @Test
    void anImportMergesAndNeverReplaces() {
        Store here = other.open();
        here.record(won(9, 2));
        here.save(missed(begun(3), 3));
        here.set(Setting.THEME, "auto");
        here.rememberVariant("guess", "hard");

        assertThat(importIt().value()).contains(new Transfer(2, 0, 0));

        assertThat(other.rounds()).containsExactly(won(9, 2), first, won(2, 4));
        assertThat(best(here)).isEqualTo(2);
        assertThat(here.saves()).containsExactly(missed(begun(3), 3));
        assertThat(here.settings().get(Setting.THEME)).isEqualTo("auto");
        assertThat(here.settings().get(Setting.LANGUAGE)).isEqualTo("pl");
        assertThat(here.lastVariant("guess")).contains("hard");
        assertThat(here.lastVariant("dice")).contains("7");
    }

    @Test
    void aSaveGivesWayToTheSameRoundPlayedFurtherOrFinished() {
        other.open().save(missed(begun(3), 1));
        other.open().save(missed(begun(2), 1));

        importIt();

        assertThat(other.open().saves()).containsExactly(unfinished);
    }

    @Test
    void theSaveOfARoundThatWasFinishedHereIsNotTaken() {
        other.open().record(won(3, 9));

        assertThat(importIt().value()).contains(new Transfer(2, 0, 0));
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
        other.open().record(won(begun(9, new Deal("guess", "easy", 9), Round.Kind.FREE, TODAY.plusDays(1)), 4));

        importIt();

        assertThat(other.open().scores().best("guess", "easy", false)).contains(new Best(4, 4000, TODAY));
    }

    @Test
    void aBestWithNoRoundBehindItIsSkipped() throws IOException {
        desk.edit(EXPORT, "\"unaided\":{\"score\":4", "\"unaided\":{\"score\":1");

        assertThat(importIt().value()).contains(new Transfer(2, 1, 1));
        assertThat(best(other.open())).isEqualTo(4);
    }

    @Test
    void anUnknownSettingIsNotCarriedAlong() throws IOException {
        desk.edit(EXPORT, "dark", "pink");
        desk.edit(EXPORT, "\"dice\":\"7\"", "\"dice\":\"77\"");

        importIt();

        assertThat(other.read("settings.json")).contains("pl").doesNotContain("pink");
        assertThat(other.open().lastVariant("dice")).isEmpty();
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

        assertThat(importIt().value()).contains(new Transfer(1, 0, 0));
    }

    @Test
    void lessonsAndSpentDailiesAddUp() {
        store.rememberLessonDone("halve");
        store.reset();
        export();
        other.open().rememberLessonDone("holding");
        importIt();
        assertThat(other.open().lessonsDone()).containsExactlyInAnyOrder("halve", "holding");
        assertThat(other.open().isDailySpent("guess", TODAY)).isTrue();
    }

    @Test
    void ofTwoSavesWithTheSameMovesTheOneWithMoreTimeKeepsItsNotes() {
        Round later = taking(60_000, unfinished).withNotes("later");
        other.open().save(later);
        importIt();
        assertThat(other.open().saves()).containsExactly(later);

        other.open().exportTo(desk.path(EXPORT), true);
        store.importFrom(desk.path(EXPORT));
        assertThat(store.saves()).containsExactly(later);
    }

    @Test
    void aRoundAsDeepAsItsFileAllowsTravels() throws IOException {
        home.edit("history.jsonl", "\"hints\"", "\"x\":" + "[".repeat(31) + "]".repeat(31) + ",\"hints\"");
        export();
        assertThat(importIt().value()).contains(new Transfer(2, 1, 0));
    }

    @Test
    void theVariantLastPlayedHereStays() {
        other.open().rememberVariant("dice", "3");

        importIt();

        assertThat(other.open().lastVariant("dice")).contains("3");
    }

    @Test
    void anImportWithNoNewRoundDoesNotReplaceTheHistory() {
        FaultyDisk disk = new FaultyDisk();

        assertThat(home.open(disk).importFrom(desk.path(EXPORT)).value()).contains(new Transfer(0, 0, 0));
        assertThat(disk.steps()).doesNotContain("move history.jsonl");
    }
}

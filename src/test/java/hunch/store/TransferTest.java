package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Deal;
import hunch.core.Round;
import hunch.core.Step;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TransferTest extends InTemporaryHome {
    private static final String EXPORT = "export.json";

    private final Round first = won(daily(1, "guess", TODAY), 5);
    private final Round unfinished = missed(begun(3), 2);
    private TestHome desk;
    private TestHome other;

    @BeforeEach
    void playAndExport() {
        store.record(first);
        store.record(won(2, 4));
        store.save(unfinished);
        store.set(Setting.THEME, "dark");
        store.set(Setting.LANGUAGE, "pl");
        store.rememberVariant("dice", "7");
        desk = new TestHome(temporary);
        other = home("other");
        assertThat(export()).isEqualTo(new Transfer(2, 1, 0));
    }

    private Transfer export() {
        return store.exportTo(desk.path(EXPORT), true).orElseThrow();
    }

    private Step<Transfer> importIt() {
        return other.open().importFrom(desk.path(EXPORT));
    }

    private static String refusal(Step<Transfer> step) {
        return step.refusal().orElseThrow().toString().replaceAll("Message\\[key=|, details=", "");
    }

    @Test
    void everythingMovesToAnotherMachine() throws IOException {
        assertThat(importIt().result()).contains(new Transfer(2, 1, 0));
        assertThat(other.contents()).isEqualTo(home.contents());
    }

    @Test
    void aSecondImportChangesNoByte() throws IOException {
        other.open().record(won(daily(9, "guess", TODAY), 6));
        importIt();
        Map<String, String> once = other.contents();

        assertThat(importIt().result()).contains(new Transfer(0, 0, 0));
        assertThat(other.contents()).isEqualTo(once);
    }

    @Test
    void anImportMergesAndNeverReplaces() {
        Store here = other.open();
        here.record(won(9, 2));
        here.save(missed(begun(3), 3));
        here.set(Setting.THEME, "auto");
        here.rememberVariant("guess", "hard");

        assertThat(importIt().result()).contains(new Transfer(2, 0, 0));

        assertThat(other.rounds()).containsExactly(won(9, 2), first, won(2, 4));
        assertThat(best(here)).isEqualTo(2);
        assertThat(here.saves()).containsExactly(missed(begun(3), 3));
        assertThat(here.settings().get(Setting.THEME)).isEqualTo("auto");
        assertThat(here.settings().get(Setting.LANGUAGE)).isEqualTo("pl");
        assertThat(here.settings().lastVariant("guess")).contains("hard");
        assertThat(here.settings().lastVariant("dice")).contains("7");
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

        assertThat(importIt().result()).contains(new Transfer(2, 0, 0));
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

        assertThat(importIt().result()).contains(new Transfer(2, 1, 1));
        assertThat(best(other.open())).isEqualTo(4);
    }

    @Test
    void anUnknownSettingIsNotCarriedAlong() throws IOException {
        desk.edit(EXPORT, "dark", "pink");
        desk.edit(EXPORT, "\"dice\":\"7\"", "\"dice\":\"77\"");

        importIt();

        assertThat(other.read("settings.json")).contains("pl").doesNotContain("pink", "77");
    }

    @Test
    void unknownFieldsTravel() throws IOException {
        List<String> files = List.of("history.jsonl", "scores.json", "settings.json", "saves/0000000000000003.json");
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

        assertThat(importIt().result()).contains(new Transfer(1, 0, 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true,\"score\":4|true,\"score\":1|import.in-round[2, 11, store.flaw.outcome",
                "\"seed\":2,|\"seed\":-2,|import.in-round[2, 11, store.flaw.field[seed]",
                "\"seed\":2,\"kind\":\"free\"|\"seed\":2,\"kind\":\"daily\"|import.in-round[2, 11, store.flaw.daily",
                "\"3\",\"4\",|\"3\",\"redraw:1\",|import.in-round[1, 10, store.flaw.redraw",
                "\"3\",\"4\",|\"3\",\"3\",|import.in-round[1, 10, store.flaw.moves",
                "\"easy\",\"seed\":3|\"epic\",\"seed\":3|import.in-save[1, 7, store.flaw.foreign",
                "\"seed\":2,|\"seed\":2;|import.in-round[2, 11, store.flaw.syntax[11, ",
                "\"best\"|\"worst\"|import.in-line[5, store.flaw.field[best]",
                "\"saves\": [|\"saves\": 1, \"x\": [|import.in-line[6, store.flaw.field[saves]",
                "\"history\"|\"story\"|store.flaw.field[history]",
                "\"version\": 1|\"version\": 2|store.flaw.newer[2]",
                "hunch-export|other|import.no-export"
            })
    void aBadFileIsRefusedAtItsPlaceAndCreatesNothing(String from, String to, String reason) throws IOException {
        desk.edit(EXPORT, from, to);

        assertThat(refusal(importIt())).startsWith("import.bad").contains(reason);
        assertThat(other.root()).doesNotExist();
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        String whole = desk.read(EXPORT).strip();
        for (int length = 0; length < whole.length(); length++) {
            desk.write(EXPORT, whole.substring(0, length));

            assertThat(refusal(importIt())).startsWith("import.bad");
        }
        assertThat(other.root()).doesNotExist();
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of("\"x\":\"" + "x".repeat(70_000) + "\",\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":\"" + "ż".repeat(20_000) + "\",\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":[" + "1,".repeat(70_000) + "1],\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":\"" + "x".repeat(2_000_000) + "\",\"hints\":", "size[1 MiB]"),
                Arguments.of("\"x\":" + "[".repeat(70_000), "depth[32]"),
                Arguments.of("\"moves\":[" + "\"1\",".repeat(501) + "],\"hints\":", "many-moves[500]"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("excesses")
    void whatIsPastALimitIsRefusedWithTheLimitNamed(String excess, String limit) throws IOException {
        desk.edit(EXPORT, "\"hints\":", excess);

        assertThat(refusal(importIt())).contains(limit);
        assertThat(other.root()).doesNotExist();
    }

    @Test
    void whatIsNoFileCannotBeImported() {
        assertThat(refusal(store.importFrom(desk.path("absent")))).contains("import.unreadable", "cause.missing");
        assertThat(refusal(store.importFrom(temporary))).contains("import.unreadable", "cause.no-file");
        assertThat(refusal(store.importFrom(home.path("history.jsonl")))).contains("import.no-export");
    }

    @Test
    void anEmptyExportCreatesNoFolderOnEitherSide() {
        assertThat(other.open().exportTo(desk.path(EXPORT), true).result()).contains(new Transfer(0, 0, 0));
        assertThat(importIt().result()).contains(new Transfer(0, 0, 0));
        assertThat(other.root()).doesNotExist();
    }

    @Test
    void anExportLeavesOutWhatAnImportWouldRefuse() throws IOException {
        String forged = line(won(4, 4)).replace("\"score\":4", "\"score\":9");
        home.write("history.jsonl", home.read("history.jsonl") + "damaged\n" + forged + line(first));
        home.write("saves/0000000000000005.json", "{\"version\":2}");

        assertThat(export()).isEqualTo(new Transfer(2, 1, 3));
        assertThat(importIt().result()).contains(new Transfer(2, 1, 0));
    }

    @Test
    void anExportOverwritesNothingUnasked() throws IOException {
        desk.write(EXPORT, "mine");

        assertThat(refusal(store.exportTo(desk.path(EXPORT), false))).startsWith("export.exists");
        assertThat(desk.read(EXPORT)).isEqualTo("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"history.jsonl", "saves/../SCORES.json", "costs.json", "lock", "saves/new.json"})
    void anExportNeverLandsOnTheStoresOwnFiles(String name) {
        assertThat(refusal(store.exportTo(home.path(name), true))).startsWith("export.own-file");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkDoesNotHideTheStoresOwnFiles() throws IOException {
        Path link = Files.createSymbolicLink(desk.path("link"), home.path("history.jsonl"));

        assertThat(refusal(store.exportTo(link, true))).startsWith("export.own-file");
    }

    @Test
    void anExportNeedsAFolderThatExists() {
        assertThat(refusal(store.exportTo(desk.path("absent/x.json"), true))).contains("export.failed", "missing");
        assertThat(refusal(store.exportTo(other.root().getParent(), true))).contains("export.failed", "no-file");
    }
}

package hunch.store;

import static hunch.store.Rounds.line;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadImportTest extends WithAnExport {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true,\"score\":4|true,\"score\":1|import.in-round[2, store.import.at-line[11, store.flaw.outcome",
                "\"seed\":2,|\"seed\":-2,|import.in-round[2, store.import.at-line[11, store.flaw.field[seed]",
                "\"seed\":2,\"kind\":\"free\"|\"seed\":2,\"kind\":\"daily\"|import.in-round[2, store.import.at-line[11, store.flaw.daily",
                "\"3\",\"4\",|\"3\",\"redraw:1\",|import.in-round[1, store.import.at-line[10, store.flaw.redraw",
                "\"3\",\"4\",|\"3\",\"3\",|import.in-round[1, store.import.at-line[10, store.flaw.moves",
                "\"easy\",\"seed\":3|\"epic\",\"seed\":3|import.in-save[1, store.import.at-line[7, store.flaw.foreign.variant[[easy, medium",
                "\"seed\":2,|\"seed\":2;|import.in-round[2, store.flaw.syntax[11, ",
                "\"seed\":2,|\"seed\":NaN,|import.in-round[2, store.flaw.syntax[11, ",
                "\"free\"|\"paid\"|import.in-save[1, store.import.at-line[7, store.flaw.choice[kind, [free, daily, practice]",
                "\"best\"|\"worst\"|import.in-part[scores, store.import.at-line[5, store.flaw.field[best]",
                "\"state\": {\"version\":1,|\"state\": {|import.in-part[state, store.import.at-line[13, store.flaw.field[version]",
                "\"saves\": [|\"saves\": 1, \"x\": [|import.in-part[saves, store.import.at-line[6, store.flaw.field[saves]",
                "\"history\"|\"story\"|store.flaw.field[history]",
                "\"version\": 1|\"version\": 2|store.flaw.newer[2]",
                "\"version\": 1|\"version\": 2, \"saves\": 1|store.flaw.newer[2]",
                "\"version\": 1|\"edition\": 1|store.flaw.field[version]",
                "hunch-export|other|import.no-export"
            })
    void aBadFileIsRefusedAtItsPlaceAndCreatesNothing(String from, String to, String reason) throws IOException {
        desk.edit(EXPORT, from, to);

        assertThat(refusal(importIt())).startsWith("store.import.bad").contains(reason);
        assertThat(other.root()).doesNotExist();
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        String whole = desk.read(EXPORT).strip();
        for (int length = 0; length < whole.length(); length++) {
            desk.write(EXPORT, whole.substring(0, length));

            assertThat(refusal(importIt())).startsWith("store.import.bad");
        }
        assertThat(other.root()).doesNotExist();
    }

    static Stream<Arguments> excesses() {
        return Stream.of(
                Arguments.of("\"x\":\"" + "x".repeat(70_000) + "\",\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":\"" + "ż".repeat(20_000) + "\",\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":[" + "1,".repeat(70_000) + "1],\"hints\":", "size[64 KiB]"),
                Arguments.of("\"x\":\"" + "x".repeat(2_000_000) + "\",\"hints\":", "size[64 KiB]"),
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
    void tooManySavesAreRefusedWithTheLimitNamed() throws IOException {
        desk.edit(EXPORT, "\"saves\": [", "\"saves\": [" + (line(unfinished) + ",").repeat(1000));

        assertThat(refusal(importIt())).contains("import.many-saves[1000]");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "needs sparse files")
    void aFilePastTheSizeLimitIsRefusedUnread() throws IOException {
        try (RandomAccessFile export = new RandomAccessFile(desk.path(EXPORT).toFile(), "rw")) {
            export.setLength((1L << 30) + 1);
        }

        assertThat(refusal(importIt())).contains("size[1024 MiB]");
    }

    @Test
    void whatIsNoExportAndNoHunchFolderCannotBeImported() {
        assertThat(refusal(new Backups(store).importFrom(desk.path("absent"))))
                .contains("import.unreadable", "cause.missing");
        assertThat(refusal(new Backups(store).importFrom(temporary))).contains("import.no-folder");
        assertThat(refusal(new Backups(store).importFrom(home.path("history.jsonl"))))
                .contains("import.no-export");
    }
}

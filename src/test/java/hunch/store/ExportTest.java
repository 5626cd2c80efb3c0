package hunch.store;

import static hunch.store.Rounds.line;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends WithAnExport {
    @Test
    void anEmptyExportCreatesNoFolderOnEitherSide() {
        assertThat(new Backups(other.open())
                        .exportTo(desk.path(EXPORT), () -> true)
                        .value())
                .contains(new Transfer(0, 0, 0, 0));
        assertThat(importIt().value()).contains(new Transfer(0, 0, 0, 0));
        assertThat(other.root()).doesNotExist();
    }

    @Test
    void anExportLeavesOutWhatAnImportWouldRefuse() throws IOException {
        String forged = line(won(4, 4)).replace("\"score\":4", "\"score\":9");
        home.write("history.jsonl", home.read("history.jsonl") + "damaged\n" + forged + line(first));
        home.write("saves/0000000000000005.json", "{\"version\":2}");

        assertThat(export()).isEqualTo(new Transfer(2, 1, 0, 3));
        assertThat(importIt().value()).contains(new Transfer(2, 1, 0, 0));
    }

    @Test
    void anExportOverwritesNothingUnasked() throws IOException {
        desk.write(EXPORT, "mine");

        assertThat(refusal(new Backups(store).exportTo(desk.path(EXPORT), () -> false)))
                .startsWith("store.export.exists");
        assertThat(desk.read(EXPORT)).isEqualTo("mine");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"history.jsonl", "saves/../SCORES.json", "costs.json", "state.json", "lock", "saves/new.json"})
    void anExportNeverLandsOnTheStoresOwnFiles(String name) {
        assertThat(refusal(new Backups(store).exportTo(home.path(name), () -> true)))
                .startsWith("store.export.own-file");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkDoesNotHideTheStoresOwnFiles() throws IOException {
        Path link = Files.createSymbolicLink(desk.path("link"), home.path("history.jsonl"));

        assertThat(refusal(new Backups(store).exportTo(link, () -> true))).startsWith("store.export.own-file");
    }

    @Test
    void anExportNeedsAFolderThatExists() {
        assertThat(refusal(new Backups(store).exportTo(desk.path("absent/x.json"), () -> true)))
                .contains("export.failed", "missing");
        assertThat(refusal(new Backups(store).exportTo(other.root().getParent(), () -> true)))
                .contains("export.failed", "no-file");
    }

    @Test
    void aStreamGetsWhatAFileGets() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(new Backups(store).exportTo(out).value()).contains(new Transfer(2, 1, 0, 0));
        assertThat(desk.path(EXPORT)).hasBinaryContent(out.toByteArray());
    }

    @Test
    void aStreamThatFailsIsARefusal() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        assertThat(refusal(new Backups(store).exportTo(closed))).startsWith("store.export.cut-short");
    }

    @Test
    void onlyAFileThatCouldBeReplacedIsAskedAbout() {
        List<Path> asked = new ArrayList<>();

        for (Path file : List.of(desk.path(EXPORT), desk.path("absent"), home.path("history.jsonl"))) {
            new Backups(store).exportTo(file, () -> asked.add(file));
        }

        assertThat(asked).containsExactly(desk.path(EXPORT));
    }
}

package hunch.store;

import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "has no file modes")
class FileModeTest extends WithAnExport {
    private static final String SAVE = "saves/0000000000000003.json";

    static List<String> files() {
        return List.of("settings.json", "state.json", "scores.json", "history.jsonl", SAVE);
    }

    private void changeEveryFile() {
        store.settings().set(Setting.THEME, "mono");
        store.state().rememberVariant(Rounds.variant("dice", "4"));
        store.saves().save(missed(unfinished, 3));
        store.record(won(9, 1));
    }

    private static void chmod(Path file, String mode) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aPrivateFileStaysPrivate(String file) throws IOException {
        chmod(home.path(file), "rw-------");
        String before = home.read(file);
        other.open().record(won(20, 9));
        new Backups(other.open()).exportTo(desk.path(EXPORT), () -> true);

        changeEveryFile();
        new Backups(store).importFrom(desk.path(EXPORT)).orElseThrow();

        assertThat(home.read(file)).isNotEqualTo(before);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.path(file))))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @MethodSource("files")
    void aReadOnlyFileIsNamedAndNotReplaced(String file) throws IOException {
        chmod(home.path(file), "r--r--r--");
        String before = home.read(file);

        changeEveryFile();

        assertThat(home.read(file)).isEqualTo(before);
        assertThat(best(store)).isEqualTo(1);
        assertThat(store.takeNotices())
                .containsExactly(Message.of("store.read-only", home.path(file).toString()));
    }

    @Test
    void settingsLinkedToAReadOnlyFileMakeAQuietRun() throws IOException {
        Path target = Files.move(home.path("settings.json"), desk.path("dotfile.json"));
        chmod(target, "r--r--r--");
        Files.createSymbolicLink(home.path("settings.json"), target);

        store.state().rememberVariant(Rounds.variant("dice", "4"));
        store.record(won(9, 1));

        assertThat(startUp(store)).isEmpty();
    }

    @Test
    void anExportDoesNotReplaceAReadOnlyFile() throws IOException {
        chmod(desk.path(EXPORT), "r--r--r--");

        assertThat(refusal(new Backups(store).exportTo(desk.path(EXPORT), () -> true)))
                .contains("store.cause.read-only");
    }
}

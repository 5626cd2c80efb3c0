package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.core.Dailies;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A backup, or any folder of Hunch, is imported as if it had been exported. */
class FolderImportTest extends WithAnExport {
    @Test
    void aResetIsUndoneWithoutLosingNewerRounds() {
        Path backup = new Backups(store).reset().orElseThrow().orElseThrow();
        store.record(won(7, 6));

        assertThat(new Backups(store).importFrom(backup).value()).contains(new Transfer(2, 0, 0, 0));
        assertThat(home.rounds()).containsExactlyInAnyOrder(first, won(2, 4), won(7, 6));
        assertThat(TestHome.best(store)).isEqualTo(4);
        assertThat(Dailies.of(home.rounds()).currentStreak(TODAY)).isEqualTo(1);
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void aFolderGivesWhatItsExportGives() throws IOException {
        TestHome third = home("third");
        importIt().orElseThrow();

        assertThat(new Backups(third.open()).importFrom(home.root()).value()).contains(new Transfer(2, 1, 0, 0));
        assertThat(third.contents()).isEqualTo(other.contents());
    }

    @Test
    void damageIsCountedAndPassedOverAndTheFolderIsLeftAsItWas() throws IOException {
        String forged = line(won(9, 3)).replace("\"score\":3", "\"score\":1");
        other.write(
                "history.jsonl",
                line(won(7, 2)) + "{\"version\":1,\"id\n" + forged
                        + line(won(8, 6)).strip());
        other.write("state.json", "{");
        Map<String, String> before = other.contents();

        assertThat(new Backups(store).importFrom(other.root()).orElseThrow().rounds())
                .isEqualTo(2);
        assertThat(home.rounds()).containsExactly(first, won(2, 4), won(7, 2), won(8, 6));
        assertThat(TestHome.best(store)).isEqualTo(2);
        assertThat(store.takeNotices())
                .contains(Message.of("export.skipped", 2))
                .extracting(Message::key)
                .containsExactly("store.damaged-lines", "store.cannot-read", "export.skipped");
        assertThat(other.contents()).isEqualTo(before);
        assertThat(other.path("lock")).doesNotExist();
    }

    @Test
    void importingTheOwnFolderChangesNothing() throws IOException {
        Map<String, String> before = home.contents();

        assertThat(new Backups(store).importFrom(home.root()).value()).contains(new Transfer(0, 0, 0, 0));
        assertThat(home.contents()).isEqualTo(before);
    }

    @Test
    void theSettingsOfAnotherProgramAreRefused() throws IOException {
        other.write("settings.json", "{\"editor.tabSize\": 4}");

        assertThat(refusal(new Backups(store).importFrom(other.root()))).contains("import.no-folder");
    }
}

package hunch.pty;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A round is won while a file stands in the place of the folder, and then a signal ends the program. */
class LeavingIT extends AtAShell {
    @ParameterizedTest
    @CsvSource({"TERM, ''", "HUP, ''", "TERM, --plain", "INT, --plain"})
    void aWaitingRoundIsStored(String signal, String mode) throws Exception {
        winUnstored(mode);
        Files.delete(account.hunchHome());
        end(signal);

        assertThat(account.hunchHome().resolve("history.jsonl")).content().hasLineCount(1);
        assertThat(terminal.screen()).doesNotContain("is lost");
    }

    @ParameterizedTest
    @CsvSource({"TERM, ''", "HUP, --plain"})
    void theLossStaysInSight(String signal, String mode) throws Exception {
        winUnstored(mode);
        end(signal);

        assertThat(terminal.screen()).containsOnlyOnce("1 finished round is lost");
    }

    private void winUnstored(String mode) throws IOException {
        Files.createFile(account.hunchHome());
        start(("hunch guess --difficulty easy --seed " + World.NUMBER_30 + " " + mode).strip())
                .expect("Enter your guess:")
                .press("30" + Keys.ENTER)
                .expect("Cannot write to");
    }

    private void end(String signal) throws IOException, InterruptedException {
        new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + job().pid())
                .start()
                .waitFor();
        expectPrompt();
    }
}

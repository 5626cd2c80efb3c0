package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamsAndValuesTest extends InAWorld {
    private static OutputStream failing(String reason) {
        return new OutputStream() {
            @Override
            public void write(int data) throws IOException {
                throw new IOException(reason);
            }
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"stats --json", "scores", "solve dice", "--help", "guess", "export -"})
    void outputThatCannotBeWrittenIsAFailure(String call) {
        World.Run run =
                world.runInto(failing("No space left on device"), InputStream.nullInputStream(), call.split(" "));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines()).singleElement().asString().contains("No space left on device");
    }

    @Test
    void aReaderThatLeavesEarlyIsNoFailure() {
        assertThat(world.runInto(failing("Broken pipe"), InputStream.nullInputStream(), "stats"))
                .isEqualTo(new World.Run(0, "", ""));
    }

    @Test
    void inputThatIsNoTextEndsTheGameAtOnce() {
        byte[] javaRuntimeImage = {(byte) 0xDA, (byte) 0xDA, (byte) 0xFE, (byte) 0xCA, 0, 0, 1, 0, '\n', 'x', '\n'};
        assertThat(world.run(new ByteArrayInputStream(javaRuntimeImage), "guess")
                        .err()
                        .lines())
                .singleElement()
                .asString()
                .contains("closed");
    }

    @Test
    void anExportToADashGoesToStandardOutputAlone() {
        world.run("dice --dice 5", "n\n");
        String out = world.run("export -").out();
        assertThat(out)
                .startsWith("{")
                .contains("hunch-export", world.history().get(0).id())
                .doesNotContain("Exported");
    }

    @Test
    void onlyACommandThatNeedsFilesMindsAFolderThatCannotBeNamed() {
        world.environment.put("HUNCH_HOME", "no\0path");
        assertThat(world.run("solve dice").status()).isZero();
        assertThat(world.run("scores").status()).isEqualTo(1);
        assertThat(world.run("scores").err()).contains("cannot be used as a path");
    }

    @ParameterizedTest
    @ValueSource(strings = {"red,yellow,green,blue=1,2", "1234=1A2B", "１２３４＝Xoo.", "1 2 3 4 = 2 white 1 black"})
    void aClueIsReadAsPlainModeReadsIt(String clue) {
        assertThat(world.run(InputStream.nullInputStream(), "solve", "mastermind", "--json", "--clue", clue)
                        .out())
                .startsWith("{\"possible\":132,");
    }

    @Test
    void aPastDailyIsPracticeAndAFutureOneIsRefused() {
        world.time.set("2026-12-30T12:00Z");
        assertThat(world.run("daily guess --date 2026-12-25", "98\n").out()).contains("in 1 attempt");
        assertThat(world.history()).singleElement().extracting(Round::kind).isEqualTo(Round.Kind.PRACTICE);
        World.Run future = world.run("daily guess --date 2026-12-31");
        assertThat(future.status()).isEqualTo(2);
        assertThat(future.err()).contains("still to come");
        assertThat(world.run("daily guess --date 31.12.2026").err()).contains("year-month-day");
        assertThat(world.run("daily --date 2026-12-01").err()).contains("needs a game");
    }

    @Test
    void theCodebreakerTakesAnAnswerBack() {
        assertThat(world.run("guess --codebreaker", "<\nundo\n>\n").out())
                .containsSubsequence("1 is 50.", "2 is 25.", "1 is 50.", "2 is 75.");
    }

    @Test
    void anImportThatFillsTheMemoryNamesItsInput() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                throw new OutOfMemoryError();
            }
        };

        World.Run run = world.run(endless, "import", "-");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("Cannot import standard input: it does not fit in memory.");
    }
}

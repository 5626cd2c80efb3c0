package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A round is won in plain mode while a file stands in the place of the folder. Signals are in {@code LeavingIT}. */
class LeavingTest extends InAWorld {
    enum WayOut {
        QUIT,
        END_OF_INPUT,
        CRASH
    }

    @ParameterizedTest
    @EnumSource
    void aWaitingRoundIsStoredOnTheWayOut(WayOut way) throws IOException {
        World.Run run = winAndLeave(way, true);

        assertThat(world.history()).hasSize(1);
        assertThat(run.err()).contains("Cannot write to").doesNotContain("lost");
    }

    @ParameterizedTest
    @EnumSource
    void aRoundThatStillCannotBeStoredIsReported(WayOut way) throws IOException {
        World.Run run = winAndLeave(way, false);

        assertThat(run.err()).containsOnlyOnce("1 finished round is lost");
        assertThat(run.status()).isEqualTo(way == WayOut.CRASH ? 1 : 0);
    }

    private World.Run winAndLeave(WayOut way, boolean mended) throws IOException {
        Files.createFile(world.folder());
        InputStream leaving = new InputStream() {
            private final InputStream rest = typed(way == WayOut.QUIT ? "quit\n" : "");

            @Override
            public int read() throws IOException {
                if (mended && Files.isRegularFile(world.folder())) {
                    Files.delete(world.folder());
                }
                if (way == WayOut.CRASH) {
                    throw new IllegalStateException("a fault");
                }
                return rest.read();
            }
        };
        return world.run(
                new SequenceInputStream(typed("30\n"), leaving),
                ("guess --difficulty easy --seed " + World.NUMBER_30).split(" "));
    }

    private static InputStream typed(String text) {
        return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }
}

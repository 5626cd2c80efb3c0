package hunch.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Round;
import hunch.core.SeededRandom;
import hunch.store.disk.FolderLock;
import hunch.store.json.Flaw;
import hunch.store.json.JsonReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class UsualLineTest {
    private final RoundFormat format = new RoundFormat(Rounds.CATALOG);

    private static ByteBuffer bytes(String line) {
        return ByteBuffer.wrap(line.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static List<String> sampleLines() throws IOException {
        return SamplesTest.SAMPLE_HOME.read("history.jsonl").lines().toList();
    }

    @Test
    void whatTheStoreWritesTakesTheShortCut() throws IOException {
        for (String line : sampleLines()) {
            Round round = format.readFinished(JsonReader.parse(line));
            String written = Rounds.line(round).strip();

            assertThat(format.check(UsualLine.read(bytes(written)).orElseThrow()))
                    .isEqualTo(round);
            assertThat(UsualLine.read(bytes(written + "\r"))).isPresent();
        }
    }

    @Property(seed = "1", tries = 5000)
    void theShortCutNeverDisagreesWithTheParser(@ForAll long seed) throws IOException {
        Random random = new Random(new SeededRandom(seed).nextLong());
        List<String> lines = sampleLines();
        String line = MutationTest.mutated(lines.get(random.nextInt(lines.size())), random);

        Optional<RoundFormat.Values> values = UsualLine.read(bytes(line));

        if (values.isPresent()) {
            assertThat(verdict(() -> format.check(values.get())))
                    .isEqualTo(verdict(() -> format.readFinished(JsonReader.parse(bytes(line)))));
        }
    }

    private static Object verdict(FolderLock.Work<Round> reading) throws IOException {
        try {
            return reading.run();
        } catch (Flaw flaw) {
            return flaw.reason();
        }
    }
}

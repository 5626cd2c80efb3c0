package hunch.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class TextFileTest {
    private static final int LIMIT = 3000;

    /** The lengths make lines begin and end at many places in the buffer, and cross its end. */
    @Property(seed = "1", tries = 150)
    void linesComeWholeOrCutJustPastTheLimit(
            @ForAll @Size(max = 12) List<@IntRange(max = 9000) Integer> lengths,
            @ForAll boolean wide,
            @ForAll @IntRange(max = 2) int ending,
            @ForAll boolean lastEnded)
            throws IOException {
        String lineEnd = List.of("\n", "\r\n", "\r").get(ending);
        // The first line puts its end across the end of the buffer.
        String text = "{".repeat(8191)
                + lineEnd
                + lengths.stream()
                        .map(length -> "0123456789".repeat(900).substring(0, length) + lineEnd)
                        .collect(Collectors.joining())
                + (lastEnded ? "" : "end");
        Charset charset = wide ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
        Path path = Files.write(Files.createTempFile("lines", ".txt"), text.getBytes(charset));
        List<String> read = new ArrayList<>();

        try (TextFile file = new TextFile(path, TextFile.Position.START, LIMIT)) {
            while (file.hasMore()) {
                assertThat(file.position().number()).isEqualTo(read.size() + 1);
                try (TextFile again = new TextFile(path, file.position(), LIMIT)) {
                    byte[] line = file.nextLine();
                    assertThat(again.nextLine()).isEqualTo(line);
                    read.add(new String(line, StandardCharsets.UTF_8));
                }
            }
        } finally {
            Files.delete(path);
        }

        assertThat(read)
                .isEqualTo(text.lines()
                        .map(line -> line.substring(0, Math.min(line.length(), LIMIT + 1)))
                        .toList());
    }
}

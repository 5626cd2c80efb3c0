package hunch.store.disk;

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

class LinesTest {
    private static final int LIMIT = 8;

    /** With so small a limit, lines begin and end at every place in the buffer. */
    @Property(seed = "1", tries = 300)
    void linesComeWholeOrAreKnownToBeTooLong(
            @ForAll @Size(max = 30) List<@IntRange(max = 40) Integer> lengths,
            @ForAll boolean wide,
            @ForAll boolean lastEnded)
            throws IOException {
        Charset charset = wide ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
        String text = lengths.stream()
                        .map(length -> "0123456789".repeat(4).substring(0, length) + "\n")
                        .collect(Collectors.joining())
                + (lastEnded ? "" : "end");
        Path path = Files.write(Files.createTempFile("lines", ".txt"), ("\uFEFF" + text).getBytes(charset));

        List<String> read = new ArrayList<>();
        try (LineFile file = new LineFile(path)) {
            Lines lines = file.lines(0, file.length(), LIMIT);
            while (lines.next()) {
                read.add(shown(lines));
                Lines again = file.lines(lines.start(), lines.end(), LIMIT);
                assertThat(again.next()).isTrue();
                assertThat(shown(again)).isEqualTo(shown(lines));
                assertThat(lines.isEnded()).isNotEqualTo(shown(lines).equals("end"));
            }
        } finally {
            Files.delete(path);
        }

        assertThat(read)
                .isEqualTo(text.lines()
                        .map(line -> line.length() > LIMIT ? "too long" : line)
                        .toList());
    }

    private static String shown(Lines lines) {
        return lines.isTooLong()
                ? "too long"
                : StandardCharsets.UTF_8.decode(lines.text()).toString();
    }
}

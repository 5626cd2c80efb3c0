package hunch.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text that an editor saved as UTF-8 or UTF-16, with or without a byte-order mark. */
public final class TextFile {
    /**
     * The first bytes that identify UTF-16: the two byte-order marks, and the opening brace of JSON that has no mark,
     * in both byte orders.
     */
    private static final List<ByteOrderMark> UTF_16 = List.of(
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            new ByteOrderMark("UTF-16LE", '{', 0),
            new ByteOrderMark("UTF-16BE", 0, '{'));

    private TextFile() {}

    static String read(Path file) throws IOException {
        return decode(Files.readAllBytes(file));
    }

    /** Decodes {@code bytes} as UTF-8 or UTF-16, and removes byte-order marks. */
    public static String decode(byte[] bytes) throws IOException {
        return new String(bytes, charsetOf(new ByteArrayInputStream(bytes))).replace("\uFEFF", "");
    }

    static boolean isUtf16(Path file) throws IOException {
        return Disk.hasFile(file) && !charsetOf(Files.newInputStream(file)).equals(StandardCharsets.UTF_8);
    }

    private static Charset charsetOf(InputStream bytes) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_16.toArray(ByteOrderMark[]::new))
                .get()) {
            return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : StandardCharsets.UTF_8;
        }
    }
}

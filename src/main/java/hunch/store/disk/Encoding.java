package hunch.store.disk;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * How a text file was saved, told from its first bytes.
 *
 * @param markLength the bytes of its byte-order mark, if it has one
 */
public record Encoding(Charset charset, int markLength) {
    static final int HEAD_LENGTH = 4;

    static Encoding of(byte[] head) {
        if (startsWith(head, 0xEF, 0xBB, 0xBF)) {
            return new Encoding(StandardCharsets.UTF_8, 3);
        }
        if (startsWith(head, 0xFF, 0xFE)) {
            return new Encoding(StandardCharsets.UTF_16LE, 2);
        }
        if (startsWith(head, 0xFE, 0xFF)) {
            return new Encoding(StandardCharsets.UTF_16BE, 2);
        }
        // JSON begins with ASCII, so in UTF-16 without a mark every other byte is zero.
        if (hasZerosFrom(head, 1)) {
            return new Encoding(StandardCharsets.UTF_16LE, 0);
        }
        return new Encoding(hasZerosFrom(head, 0) ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8, 0);
    }

    public static String decode(byte[] file) {
        Encoding encoding = of(file);
        return new String(file, encoding.markLength, file.length - encoding.markLength, encoding.charset);
    }

    public static Reader reader(InputStream file) throws IOException {
        PushbackInputStream in = new PushbackInputStream(file, HEAD_LENGTH);
        byte[] head = in.readNBytes(HEAD_LENGTH);
        Encoding encoding = of(head);
        in.unread(head, encoding.markLength, head.length - encoding.markLength);
        return new InputStreamReader(in, encoding.charset);
    }

    public byte[] encode(String text) {
        return text.getBytes(charset);
    }

    private static boolean startsWith(byte[] head, int... mark) {
        for (int i = 0; i < mark.length; i++) {
            if (i == head.length || head[i] != (byte) mark[i]) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasZerosFrom(byte[] head, int first) {
        return head.length >= HEAD_LENGTH
                && head[first] == 0
                && head[first + 2] == 0
                && head[1 - first] != 0
                && head[3 - first] != 0;
    }
}

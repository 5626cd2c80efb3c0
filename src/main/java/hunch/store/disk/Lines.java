package hunch.store.disk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Walks through part of a {@link LineFile} with one buffer, knowing at which byte each line begins. */
public final class Lines {
    private final LineFile file;
    private final Charset charset;
    private final byte[] lineEnd;
    private final int maxBytes;
    private final long to;
    private final byte[] buffer;

    private long bufferOffset;
    private int filled;
    private long lineStart;
    private long lineStop;
    private long nextStart;

    Lines(LineFile file, long from, long to, int maxLength) throws IOException {
        Encoding encoding = file.encoding();
        this.file = file;
        this.to = to;
        charset = encoding.charset();
        lineEnd = encoding.encode("\n");
        maxBytes = maxLength * lineEnd.length;
        // An offset in the middle of a UTF-16 character goes back to its start.
        nextStart = Math.max(from - from % lineEnd.length, encoding.markLength());
        bufferOffset = nextStart;
        buffer = new byte[(int) Math.min(2L * maxBytes, Math.max(0, to - nextStart))];
    }

    public boolean next() throws IOException {
        lineStart = nextStart;
        int at = (int) (lineStart - bufferOffset);
        while (true) {
            at = findLineEnd(at);
            lineStop = bufferOffset + at;
            if (at + lineEnd.length <= filled) {
                nextStart = lineStop + lineEnd.length;
                return true;
            }
            if (!refill(isTooLong() ? lineStop : lineStart)) {
                nextStart = bufferOffset + filled;
                lineStop = nextStart;
                return lineStop > lineStart;
            }
            at = (int) (lineStop - bufferOffset);
        }
    }

    /** The index of the next line end, or else of the first character that is not wholly in the buffer. */
    private int findLineEnd(int from) {
        int last = lineEnd.length - 1;
        int at = from;
        while (at + last < filled && (buffer[at] != lineEnd[0] || buffer[at + last] != lineEnd[last])) {
            at += lineEnd.length;
        }
        return at;
    }

    /** Drops the bytes before an offset and reads on; false when there is no more. */
    private boolean refill(long keepFrom) throws IOException {
        int dropped = (int) (keepFrom - bufferOffset);
        filled -= dropped;
        System.arraycopy(buffer, dropped, buffer, 0, filled);
        bufferOffset = keepFrom;
        long unread = Math.max(0, to - bufferOffset - filled);
        int wanted = (int) Math.min(buffer.length - filled, unread);
        int count = file.read(bufferOffset + filled, ByteBuffer.wrap(buffer, filled, wanted));
        filled += count;
        return count > 0;
    }

    public long start() {
        return lineStart;
    }

    /** The offset just after the line and its end. */
    public long end() {
        return nextStart;
    }

    /** False for a last line that is cut short, or that another copy is writing at this moment. */
    public boolean isEnded() {
        return nextStart > lineStop;
    }

    public boolean isTooLong() {
        return lineStop - lineStart > maxBytes;
    }

    public boolean isBlank() {
        if (isTooLong()) {
            return false;
        }
        ByteBuffer text = text();
        while (text.hasRemaining()) {
            if (!Character.isWhitespace(text.get())) {
                return false;
            }
        }
        return true;
    }

    /** A line that is not too long, in UTF-8. The bytes are good until the next line is asked for. */
    public ByteBuffer text() {
        ByteBuffer text = ByteBuffer.wrap(buffer, (int) (lineStart - bufferOffset), (int) (lineStop - lineStart));
        return lineEnd.length == 1 ? text : StandardCharsets.UTF_8.encode(charset.decode(text));
    }
}

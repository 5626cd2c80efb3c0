package hunch.terminal;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Decodes a terminal's bytes as UTF-8. The three bytes after {@code ESC [ M}, which starts an old-style mouse report,
 * are numbers and pass through undecoded.
 */
final class InputBytes {
    private static final int MOUSE_OPENING = 0x1B << 16 | '[' << 8 | 'M';
    private static final int MOUSE_NUMBERS = 3;
    private static final int LONGEST_LETTER = 4;

    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer unfinished = ByteBuffer.allocate(LONGEST_LETTER);
    private int lastThree;
    private int numbersToCome;

    /** Returns the text in {@code bytes}. The bytes of an incomplete character are kept for the next call. */
    String decode(ByteBuffer bytes) {
        CharBuffer text = CharBuffer.allocate(bytes.remaining() + LONGEST_LETTER);
        while (bytes.hasRemaining()) {
            byte next = bytes.get();
            if (numbersToCome > 0) {
                numbersToCome--;
                text.put((char) Byte.toUnsignedInt(next));
            } else {
                utf8.decode(unfinished.put(next).flip(), text, false);
                unfinished.compact();
                lastThree = (lastThree << 8 | Byte.toUnsignedInt(next)) & 0xFFFFFF;
                numbersToCome = lastThree == MOUSE_OPENING ? MOUSE_NUMBERS : 0;
            }
        }
        return text.flip().toString();
    }
}

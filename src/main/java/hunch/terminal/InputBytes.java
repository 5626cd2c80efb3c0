package hunch.terminal;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Reads a terminal's bytes as UTF-8, but for the three after an old-style mouse report's opening: those are numbers.
 */
final class InputBytes {
    private static final int MOUSE_OPENING = 0x1B << 16 | '[' << 8 | 'M';
    private static final int MOUSE_NUMBERS = 3;
    private static final int LONGEST_LETTER = 4;

    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer unfinished = ByteBuffer.allocate(LONGEST_LETTER);
    private int lastThree;
    private int numbersToCome;

    /** A letter whose bytes have not all come yet is kept for the next call. */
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

package hunch.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.nativ.Kernel32;
import org.jline.utils.NonBlockingReader;

/** Handles two quirks of the Windows console: text passes through a code page, and a paste looks like typing. */
public final class WindowsConsole {
    private static final int UTF_8_CODE_PAGE = 65_001;
    /** The Windows id of the standard input handle. Standard output is -11 and standard error is -12. */
    private static final int FIRST_HANDLE = -10;

    /** The longest gap between the characters of a paste. Typing and key repeat are slower than this. */
    private static final long BURST_GAP_MILLIS = 20;
    /** The fewest characters in a burst that counts as a paste, since a player may press two keys at once. */
    private static final int SHORTEST_PASTE = 3;

    private static final int BUFFER_LENGTH = 2048;

    private WindowsConsole() {}

    /**
     * Returns the charset of standard input.
     *
     * @param typedEncoding the console's input encoding as the JVM reports it; if empty, the output code page is used
     */
    public static Charset inputCharset(Optional<String> typedEncoding) {
        return charsetOf(0, () -> typedEncoding.orElseGet(WindowsConsole::outputCodePage));
    }

    /** Returns the charset of {@code stream}: 1 for standard output, 2 for standard error. */
    public static Charset outputCharset(int stream) {
        return charsetOf(stream, WindowsConsole::outputCodePage);
    }

    /** Returns the console's charset if {@code stream} is attached to the console, and UTF-8 for a file or a pipe. */
    private static Charset charsetOf(int stream, Supplier<String> consoleEncoding) {
        try {
            boolean attached = Kernel32.GetConsoleMode(Kernel32.GetStdHandle(FIRST_HANDLE - stream), new int[1]) != 0;
            return attached ? Charset.forName(consoleEncoding.get()) : StandardCharsets.UTF_8;
        } catch (IllegalArgumentException | LinkageError unknown) {
            return StandardCharsets.US_ASCII;
        }
    }

    private static String outputCodePage() {
        int codePage = Kernel32.GetConsoleOutputCP();
        return codePage == UTF_8_CODE_PAGE ? "UTF-8" : "cp" + codePage;
    }

    /**
     * Waits for input and returns it, or empty at the end of input. Wraps a fast burst of characters in the
     * bracketed-paste sequences, which the console does not send itself.
     */
    static Optional<String> readMarkingPastes(NonBlockingReader reader) throws IOException {
        char[] buffer = new char[BUFFER_LENGTH];
        // JLine's read() returns U+FFFE when it wakes without input, and readBuffered throws if given a time limit.
        int count = reader.readBuffered(buffer);
        if (count == NonBlockingReader.EOF) {
            return Optional.empty();
        }
        StringBuilder burst = new StringBuilder().append(buffer, 0, Math.max(0, count));
        for (int next = reader.read(BURST_GAP_MILLIS); next >= 0; next = reader.read(BURST_GAP_MILLIS)) {
            if (burst.length() <= Paste.LONGEST + BUFFER_LENGTH) {
                burst.append((char) next);
            }
        }
        // A burst that contains Esc is left alone: it is an arrow key, a click, or a paste that is already marked.
        boolean pasted = burst.length() >= SHORTEST_PASTE && burst.indexOf("\033") < 0;
        return Optional.of(pasted ? "\033[200~" + burst + "\033[201~" : burst.toString());
    }
}

package hunch.terminal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.nativ.Kernel32;
import org.jline.utils.NonBlockingReader;

/** What text is like on a Windows console: lines pass through a code page, and a paste looks like typing. */
public final class WindowsConsole {
    private static final int UTF_8_CODE_PAGE = 65_001;
    /** Of standard input; those of output and error follow downwards. */
    private static final int FIRST_HANDLE = -10;

    /** Fingers and key repeat are slower than this. */
    private static final long BURST_GAP_MILLIS = 20;
    /** Two keys may well go down together. */
    private static final int SHORTEST_PASTE = 3;

    private WindowsConsole() {}

    /** The charset of standard input. A console's input has a code page of its own, which only the JVM can name. */
    public static Charset inputCharset(Optional<String> typedEncoding) {
        return charsetOf(0, () -> typedEncoding.orElseGet(WindowsConsole::outputCodePage));
    }

    /** The charset of standard output (1) or standard error (2). */
    public static Charset outputCharset(int stream) {
        return charsetOf(stream, WindowsConsole::outputCodePage);
    }

    /** A stream that is not attached to the console is a file or a pipe, and those are UTF-8. */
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
     * Waits for characters, and puts a burst of them between the paste marks that the console does not send. Empty at
     * the end of input.
     */
    static Optional<String> readMarkingPastes(NonBlockingReader reader) throws IOException {
        char[] buffer = new char[Paste.LONGEST];
        // The plain read gives U+FFFE when it wakes for nothing, and this one throws when it is given a time limit.
        int count = reader.readBuffered(buffer);
        if (count == NonBlockingReader.EOF) {
            return Optional.empty();
        }
        StringBuilder burst = new StringBuilder().append(buffer, 0, Math.max(0, count));
        for (int next = reader.read(BURST_GAP_MILLIS); next >= 0; next = reader.read(BURST_GAP_MILLIS)) {
            if (burst.length() <= 2 * Paste.LONGEST) {
                burst.append((char) next);
            }
        }
        // An arrow or a click is a burst too, and so is a paste from a console that does mark it.
        boolean pasted = burst.length() >= SHORTEST_PASTE && burst.indexOf("\033") < 0;
        return Optional.of(pasted ? "\033[200~" + burst + "\033[201~" : burst.toString());
    }
}

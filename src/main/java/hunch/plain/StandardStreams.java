package hunch.plain;

import hunch.base.Message;
import hunch.base.Result;
import hunch.text.Letters;
import hunch.text.Typing;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Standard input, output and error as lines of text. */
public final class StandardStreams {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char UNDECODABLE = '\uFFFD';

    private final InputStream rawInput;
    private final Reader in;
    private final WatchedOutput bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Charsets charsets;
    private final boolean ascii;
    private Optional<Console> systemConsole = Optional.empty();
    private Supplier<String> earlierInput = () -> "";
    private @Nullable StringReader earlier;
    private boolean atStart = true;
    private boolean afterCarriageReturn;

    /** The charsets of the three streams. A letter that an output charset lacks is written as its nearest in ASCII. */
    public record Charsets(Charset in, Charset out, Charset err) {
        public static final Charsets UTF_8 =
                new Charsets(StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_8);
    }

    public StandardStreams(InputStream in, OutputStream out, OutputStream err, Charsets charsets, boolean ascii) {
        this.rawInput = in;
        this.in = new BufferedReader(new InputStreamReader(in, charsets.in()));
        this.bytes = new WatchedOutput(out);
        this.out = new PrintWriter(bytes, false, charsets.out());
        this.err = new PrintWriter(err, false, charsets.err());
        this.charsets = charsets;
        this.ascii = ascii;
    }

    /** Supplies the terminal's console, which {@link #readCovered} needs to read a line without echo. */
    public void attach(Console terminal) {
        systemConsole = Optional.of(terminal);
    }

    /** Makes {@code text} the start of the input, for a reader that took it first. It is asked for at the first read. */
    public void startInputWith(Supplier<String> text) {
        earlierInput = text;
        earlier = null;
    }

    public void print(String text) {
        out.print(fitted(text, charsets.out()));
    }

    public void println(String line) {
        print(line + System.lineSeparator());
    }

    public void warn(String line) {
        showOnError(line + System.lineSeparator());
    }

    /** Writes to standard error, after whatever was printed before. */
    void showOnError(String text) {
        flush();
        err.print(fitted(text, charsets.err()));
        err.flush();
    }

    boolean canPrint(String text) {
        return fitted(text, charsets.out()).equals(text);
    }

    private String fitted(String text, Charset charset) {
        CharsetEncoder encoder = (ascii ? StandardCharsets.US_ASCII : charset).newEncoder();
        if (encoder.canEncode(text)) {
            return text;
        }
        StringBuilder fitted = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            fitted.append(encoder.canEncode(letter) ? letter : Letters.ascii(letter));
        }
        return fitted.toString();
    }

    public void flush() {
        out.flush();
    }

    /** Returns standard output as a byte stream, for writing a whole file. */
    public OutputStream bytes() {
        flush();
        return bytes;
    }

    /** Returns standard input as a byte stream, for a command that reads a whole file and asks no question. */
    public InputStream input() {
        return rawInput;
    }

    /** Returns the reason why writing to standard output failed, if it did. */
    public Optional<String> writeFailure() {
        flush();
        return bytes.failure();
    }

    /**
     * Prints {@code prompt} and returns the next line, stripped of surrounding space. Refuses a line that is too long.
     *
     * @throws PlayerLeftException at the end of input, and when nobody reads the output any more
     */
    Result<String> read(String prompt) {
        print(prompt);
        int letter = out.checkError() ? -1 : next();
        if (letter == '\n' && afterCarriageReturn) {
            letter = next();
        }
        if (letter < 0) {
            throw new PlayerLeftException();
        }
        StringBuilder line = new StringBuilder();
        for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = next()) {
            if (line.length() <= Typing.LONGEST && letter != BYTE_ORDER_MARK) {
                line.append(Character.isSpaceChar(letter) ? ' ' : (char) letter);
            }
        }
        afterCarriageReturn = letter == '\r';
        refuseBinary(line.toString());
        return checked(line.toString());
    }

    /** Reads the next line like {@link #read}, but without echo on a terminal. */
    Result<String> readCovered(String prompt) {
        if (systemConsole.isEmpty()) {
            return read(prompt);
        }
        flush();
        // The console prints the prompt itself, once echo is off, so that a quick typist cannot get in between.
        char[] line = systemConsole.get().readPassword("%s", fitted(prompt, charsets.out()));
        if (line == null) {
            throw new PlayerLeftException();
        }
        return checked(new String(line));
    }

    private static Result<String> checked(String line) {
        return line.length() > Typing.LONGEST
                ? Result.reject("refuse.long", Typing.LONGEST)
                : Result.accept(line.strip());
    }

    /**
     * Ends the input if its first line is binary. That happens when standard input was closed, because the JVM then
     * opens a file of its own in that place.
     */
    private void refuseBinary(String line) {
        if (atStart && line.indexOf('\0') >= 0 && line.indexOf(UNDECODABLE) >= 0) {
            throw new PlayerLeftException(Message.of("plain.refuse.binary"));
        }
        atStart = false;
    }

    private int next() {
        try {
            if (earlier == null) {
                earlier = new StringReader(earlierInput.get());
            }
            int letter = earlier.read();
            return letter >= 0 ? letter : in.read();
        } catch (IOException terminalGone) {
            return -1;
        }
    }
}

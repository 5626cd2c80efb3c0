package hunch.plain;

import hunch.core.Result;
import hunch.text.Letters;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** Standard input, output and error as lines of text. */
public final class StandardStreams {
    static final int LONGEST_LINE = 1000;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean ascii;
    private boolean afterCarriageReturn;

    public StandardStreams(InputStream in, OutputStream out, OutputStream err, boolean ascii) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
        this.ascii = ascii;
    }

    public void print(String text) {
        out.print(ascii ? Letters.ascii(text) : text);
    }

    public void println(String line) {
        print(line + System.lineSeparator());
    }

    public void warn(String line) {
        showOnError(line + System.lineSeparator());
    }

    /** Writes to standard error, after whatever was printed before. */
    public void showOnError(String text) {
        flush();
        err.print(ascii ? Letters.ascii(text) : text);
        err.flush();
    }

    public void flush() {
        out.flush();
    }

    /**
     * The next line without the space around it, or its rejection when it is too long.
     *
     * @throws Leaving at the end of input, and when nobody reads the output any more
     */
    Result<String> read() {
        int letter = out.checkError() ? -1 : next();
        if (letter == '\n' && afterCarriageReturn) {
            letter = next();
        }
        if (letter < 0) {
            throw new PlayerLeftException();
        }
        StringBuilder line = new StringBuilder();
        for (; letter >= 0 && letter != '\n' && letter != '\r'; letter = next()) {
            if (line.length() <= LONGEST_LINE && letter != BYTE_ORDER_MARK) {
                line.append(Character.isSpaceChar(letter) ? ' ' : (char) letter);
            }
        }
        afterCarriageReturn = letter == '\r';
        return line.length() > LONGEST_LINE
                ? Result.reject("plain.refuse.long", LONGEST_LINE)
                : Result.accept(line.toString().strip());
    }

    private int next() {
        try {
            return in.read();
        } catch (IOException terminalGone) {
            return -1;
        }
    }
}

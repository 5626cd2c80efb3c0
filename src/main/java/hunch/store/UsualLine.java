package hunch.store;

import hunch.core.Outcome;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A short cut through a history line that is laid out exactly as {@link RoundFormat} writes it, as nearly all are.
 *
 * <p>Setting up a JSON parser and a tree for each line would take most of the time that statistics take to open. This
 * only finds the values. It gives up at the first surprise, and then the line is read as any other JSON.
 */
final class UsualLine {
    private static final String START = "{\"version\":" + Fields.VERSION + ",\"id\":";
    private static final int MAX_DIGITS = 18;

    private final byte[] bytes;
    private final int end;
    private int at;
    private boolean surprised;

    private UsualLine(ByteBuffer line) {
        bytes = line.array();
        at = line.arrayOffset() + line.position();
        end = at + line.remaining();
    }

    static Optional<RoundFormat.Values> read(ByteBuffer line) {
        return new UsualLine(line).values();
    }

    private Optional<RoundFormat.Values> values() {
        RoundFormat.Values values = new RoundFormat.Values(
                after(START).text(),
                after(",\"game\":").text(),
                after(",\"variant\":").text(),
                after(",\"seed\":").number(),
                after(",\"kind\":").text(),
                after(",\"date\":").text(),
                after(",\"started\":").number(),
                after(",\"moves\":[").texts(),
                after("],\"hints\":").skipNumber().after(",\"millis\":").number(),
                Optional.of(after(",\"outcome\":{\"won\":").outcome()));
        after("}}").skip("\r");
        return surprised || at != end ? Optional.empty() : Optional.of(values);
    }

    private Outcome outcome() {
        boolean won = skip("true");
        long score = after(won ? ",\"score\":" : "false,\"score\":").number();
        surprised |= score > Limits.SCORE;
        return new Outcome(won, (int) score);
    }

    private List<String> texts() {
        List<String> texts = new ArrayList<>();
        do {
            texts.add(text());
        } while (skip(","));
        return texts;
    }

    /** Printable ASCII with no escape. A byte beyond ASCII is negative, so it ends the text too. */
    private String text() {
        int start = after("\"").at;
        while (at < end && bytes[at] >= ' ' && bytes[at] != '"' && bytes[at] != '\\') {
            at++;
        }
        String text = new String(bytes, start, at - start, StandardCharsets.ISO_8859_1);
        after("\"");
        return text;
    }

    private long number() {
        int start = at;
        long number = 0;
        while (at < end && bytes[at] >= '0' && bytes[at] <= '9') {
            number = number * 10 + (bytes[at++] - '0');
        }
        int digits = at - start;
        surprised |= digits == 0 || digits > MAX_DIGITS || (digits > 1 && bytes[start] == '0');
        return number;
    }

    private UsualLine skipNumber() {
        number();
        return this;
    }

    private UsualLine after(String expected) {
        surprised |= !skip(expected);
        return this;
    }

    private boolean skip(String expected) {
        int length = expected.length();
        if (length > end - at) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (bytes[at + i] != expected.charAt(i)) {
                return false;
            }
        }
        at += length;
        return true;
    }
}

package hunch.ui.style;

import hunch.base.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A run of text in several inks. It may hold line breaks, which {@link #wrap} obeys. */
public record Line(List<Span> spans) {
    public static final Line EMPTY = new Line(List.of());

    /** A space at which a line is never broken. */
    static final char FIXED_SPACE = '\u00A0';

    /** A run of text in one ink. */
    public record Span(String text, Ink ink, DrawAs stroke) {}

    public static Line of(String text, Ink ink) {
        return EMPTY.plus(text, ink);
    }

    /** Returns {@code label} styled as the button that Enter presses. */
    public static Line button(String label) {
        return of(" ▸ " + label + "  ", Ink.BUTTON);
    }

    public Line plus(String text, Ink ink) {
        return plus(text, ink, DrawAs.LETTER);
    }

    public Line plus(String text, Ink ink, DrawAs stroke) {
        return new Line(Lists.plus(spans, new Span(text, ink, stroke)));
    }

    public Line plus(Line more) {
        List<Span> all = new ArrayList<>(spans);
        all.addAll(more.spans);
        return new Line(all);
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        spans.forEach(span -> text.append(span.text()));
        return text.toString();
    }

    public int width() {
        return text().length();
    }

    /** Returns this line with spaces added after it, up to {@code width} columns. */
    public Line padded(int width) {
        return plus(" ".repeat(Math.max(0, width - width())), Ink.TEXT);
    }

    /** Returns this line with spaces added before it, up to {@code width} columns. */
    public Line rightAligned(int width) {
        return of(" ".repeat(Math.max(0, width - width())), Ink.TEXT).plus(this);
    }

    /**
     * Returns this line cut to {@code width} columns with an ellipsis, if it is longer. Meant for text from outside:
     * the program's own messages must fit.
     */
    public Line shortened(int width) {
        return width() <= width ? this : slice(0, width - 1).plus("…", Ink.DIM);
    }

    /** Returns this line with non-breaking spaces, so that {@link #wrap} keeps it together. */
    public Line unbroken() {
        return new Line(spans.stream()
                .map(span -> new Span(span.text().replace(' ', FIXED_SPACE), span.ink(), span.stroke()))
                .toList());
    }

    /**
     * Breaks this text at spaces into lines of at most {@code width} columns. An indented paragraph stays indented.
     * Only a word longer than a line is split.
     */
    public List<Line> wrap(int width) {
        List<Line> lines = new ArrayList<>();
        int from = 0;
        for (String paragraph : text().split("\n", -1)) {
            // An indentation goes in steps of two spaces. A single space is the edge of a drawn peg.
            int indent = Math.min(paragraph.length() - paragraph.stripLeading().length(), width / 3) / 2 * 2;
            for (Line line : slice(from + indent, from + paragraph.length()).wrapParagraph(width - indent)) {
                lines.add(
                        indent == 0
                                ? line
                                : Line.of(" ".repeat(indent), Ink.TEXT).plus(line));
            }
            from += paragraph.length() + 1;
        }
        return lines;
    }

    private List<Line> wrapParagraph(int width) {
        String text = text();
        int room = Math.max(1, width);
        List<Line> lines = new ArrayList<>();
        int from = 0;
        while (text.length() - from > room) {
            int space = text.lastIndexOf(' ', from + room);
            int end = space > from ? space : from + room;
            lines.add(slice(from, end));
            from = text.charAt(end) == ' ' ? end + 1 : end;
        }
        if (lines.isEmpty() || from < text.length()) {
            lines.add(slice(from, text.length()));
        }
        return lines;
    }

    /** Wraps like {@link #wrap}, but into lines of about the same length, for centred text. */
    public List<Line> wrapEvenly(int width) {
        int rows = wrap(width).size();
        int longestWord = Arrays.stream(text().split("[ \n]", -1))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        int narrowest = Math.min(width, width());
        while (rows > 1 && narrowest > longestWord && wrap(narrowest - 1).size() == rows) {
            narrowest--;
        }
        return wrap(narrowest);
    }

    private Line slice(int from, int to) {
        List<Span> part = new ArrayList<>();
        int start = 0;
        for (Span span : spans) {
            int first = Math.max(0, from - start);
            int last = Math.min(span.text().length(), to - start);
            if (first < last) {
                part.add(new Span(span.text().substring(first, last), span.ink(), span.stroke()));
            }
            start += span.text().length();
        }
        return new Line(part);
    }
}

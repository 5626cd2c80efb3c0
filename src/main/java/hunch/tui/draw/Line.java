package hunch.tui.draw;

import hunch.core.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A run of text in several inks. */
public record Line(List<Span> spans) {
    public static final Line EMPTY = new Line(List.of());

    /** A run of text in one ink. */
    public record Span(String text, Ink ink) {}

    public static Line of(String text, Ink ink) {
        return EMPTY.plus(text, ink);
    }

    public Line plus(String text, Ink ink) {
        return new Line(Lists.plus(spans, new Span(text, ink)));
    }

    public Line plus(Line more) {
        List<Span> all = new ArrayList<>(spans);
        all.addAll(more.spans);
        return new Line(all);
    }

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    public int width() {
        int width = 0;
        for (Span span : spans) {
            width += span.text().length();
        }
        return width;
    }
}

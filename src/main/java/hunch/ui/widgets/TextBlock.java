package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalSize;
import hunch.ui.style.Line;
import java.util.List;
import java.util.stream.Stream;

/** Paragraphs of styled text, wrapped to the width. Lanterna's label has one style, and loses what it wraps. */
public final class TextBlock extends Widget {
    private final List<Line> paragraphs;
    private boolean centred;

    public TextBlock(List<Line> paragraphs) {
        this.paragraphs = List.copyOf(paragraphs);
    }

    public TextBlock(Line... paragraphs) {
        this(List.of(paragraphs));
    }

    static List<Line> wrap(List<Line> paragraphs, int width) {
        return paragraphs.stream().flatMap(text -> text.wrap(width).stream()).toList();
    }

    /**
     * Returns {@code paragraphs} with empty lines between them if that fits in {@code room}, and otherwise unchanged.
     */
    public static List<Line> spacedIfRoom(List<Line> paragraphs, TerminalSize room) {
        List<Line> spaced = paragraphs.stream()
                .flatMap(paragraph -> Stream.of(Line.EMPTY, paragraph))
                .skip(1)
                .toList();
        return wrap(spaced, room.getColumns()).size() <= room.getRows() ? spaced : paragraphs;
    }

    /** Centres the text horizontally and vertically. */
    public TextBlock inTheMiddle() {
        centred = true;
        return this;
    }

    public int rowsAt(int width) {
        return wrap(paragraphs, width).size();
    }

    /** Sets the preferred size to {@code width} columns and the rows that the wrapped text needs. */
    public TextBlock fitted(int width) {
        setPreferredSize(new TerminalSize(width, rowsAt(width)));
        return this;
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(paragraphs.stream().mapToInt(Line::width).max().orElse(0), paragraphs.size());
    }

    @Override
    public void paint(Pen pen) {
        List<Line> lines = centred
                ? paragraphs.stream()
                        .flatMap(text -> text.wrapEvenly(pen.width()).stream())
                        .toList()
                : wrap(paragraphs, pen.width());
        int top = centred ? Math.max(0, (pen.height() - lines.size()) / 2) : 0;
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            pen.text(centred ? (pen.width() - line.width()) / 2 : 0, top + row, line);
        }
    }
}

package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.AbstractBorder;
import com.googlecode.lanterna.gui2.Border;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.TextGUIGraphics;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.Optional;
import java.util.function.Supplier;

/** The border of a panel. Unlike Lanterna's own, it lights up while it holds the focus, and has text in its corners. */
public final class Frame extends AbstractBorder implements Painted {
    /** The number of columns that a frame's border and margins take. */
    public static final int COLUMNS = 4;

    public static final int ROWS = 2;

    private final String title;
    private Line corner = Line.EMPTY;
    private Supplier<Line> caption = () -> Line.EMPTY;
    private Optional<Ink> tint = Optional.empty();
    private int margin = 1;

    public Frame(String title, Component content) {
        this.title = title;
        setComponent(content);
    }

    /** Writes into the upper edge, at the right, where the title leaves room. */
    public Frame corner(Line text) {
        corner = text;
        return this;
    }

    public Frame corner(String text) {
        return corner(Line.of(text, Ink.DIM));
    }

    /** Writes into the lower edge, at the right. */
    public Frame caption(Line text) {
        return caption(() -> text);
    }

    /** Sets a caption that is computed at paint time, for text that depends on the content's size. */
    public Frame caption(Supplier<Line> text) {
        caption = text;
        return this;
    }

    /** Colours the border and the title in {@code ink}, whether or not the frame has the focus. */
    public Frame tinted(Ink ink) {
        tint = Optional.of(ink);
        return this;
    }

    /** Removes the margins at the left and right of the content. */
    public Frame tight() {
        margin = 0;
        return this;
    }

    public String title() {
        return title;
    }

    public boolean holdsFocus() {
        Interactable focused = getBasePane().getFocusedInteractable();
        return focused != null && focused.isInside(this);
    }

    @Override
    public void paint(Pen pen) {
        Optional<Ink> lit = tint.or(() -> holdsFocus() ? Optional.of(Ink.ACCENT) : Optional.empty());
        Shapes.outline(pen, lit.orElse(Ink.FAINT));
        Pen edges = pen.area(2, 0, pen.width() - COLUMNS, pen.height());
        int next = edges.text(0, 0, spaced(Line.of(title, lit.orElse(Ink.STRONG))));
        if (next + spaced(corner).width() < edges.width()) {
            edges.right(0, spaced(corner));
        }
        edges.right(pen.height() - 1, spaced(caption.get()));
    }

    private static Line spaced(Line text) {
        return text.width() == 0 ? text : Line.of(" ", Ink.TEXT).plus(text).plus(" ", Ink.TEXT);
    }

    @Override
    protected BorderRenderer createDefaultRenderer() {
        return new BorderRenderer() {
            @Override
            public TerminalPosition getWrappedComponentTopLeftOffset() {
                return new TerminalPosition(1 + margin, 1);
            }

            @Override
            public TerminalSize getWrappedComponentSize(TerminalSize size) {
                return new TerminalSize(
                        Math.max(0, size.getColumns() - 2 - 2 * margin), Math.max(0, size.getRows() - ROWS));
            }

            @Override
            public TerminalSize getPreferredSize(Border border) {
                return getComponent().getPreferredSize().withRelative(2 + 2 * margin, ROWS);
            }

            @Override
            public void drawComponent(TextGUIGraphics graphics, Border border) {
                paint(new Pen(graphics, border));
                getComponent()
                        .draw(graphics.newTextGraphics(
                                getWrappedComponentTopLeftOffset(), getWrappedComponentSize(graphics.getSize())));
            }
        };
    }
}

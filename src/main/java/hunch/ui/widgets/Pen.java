package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.BasicTextImage;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.gui2.Component;
import hunch.ui.style.DrawAs;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.style.Palette;

/** Draws text in the theme's inks on a rectangle of a component. Columns and rows count from its top left corner. */
public final class Pen {
    private final TextGraphics graphics;
    private final Palette palette;
    private final PaintLog log;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final Ink ground;

    Pen(TextGraphics graphics, Component component) {
        this.graphics = graphics;
        this.palette = (Palette) component.getTheme();
        this.log = new PaintLog();
        this.left = 0;
        this.top = 0;
        this.width = graphics.getSize().getColumns();
        this.height = graphics.getSize().getRows();
        this.ground = Ink.TEXT;
    }

    private Pen(Pen whole, int column, int row, int width, int height, Ink ground) {
        this.graphics = whole.graphics;
        this.palette = whole.palette;
        this.log = whole.log;
        this.left = whole.left + column;
        this.top = whole.top + row;
        this.width = Math.max(0, Math.min(width, whole.width - column));
        this.height = Math.max(0, Math.min(height, whole.height - row));
        this.ground = ground;
    }

    /** Paints {@code component} off screen and returns its {@link PaintLog}. */
    static PaintLog repaint(Painted component) {
        Pen pen = new Pen(new BasicTextImage(component.getSize()).newTextGraphics(), component);
        component.paint(pen);
        return pen.log;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Palette palette() {
        return palette;
    }

    public Pen area(int column, int row, int areaWidth, int areaHeight) {
        return new Pen(this, column, row, areaWidth, areaHeight, ground);
    }

    public Pen rows(int first, int count) {
        return area(0, first, width, count);
    }

    /** Returns a pen for the rectangle from the given cell to this pen's bottom right corner. */
    public Pen from(int column, int row) {
        return area(column, row, width, height);
    }

    /** Returns a pen for a rectangle of the given size, centred in this one. */
    public Pen middle(int areaWidth, int areaHeight) {
        return area(
                Math.max(0, (width - areaWidth) / 2), Math.max(0, (height - areaHeight) / 2), areaWidth, areaHeight);
    }

    /** Fills the rectangle with {@code surface}, and returns a pen that writes on that background. */
    public Pen fill(Ink surface) {
        TextCharacter blank = palette.cell(' ', surface, DrawAs.LETTER, ground);
        for (int cell = 0; cell < width * height; cell++) {
            graphics.setCharacter(left + cell % width, top + cell / width, blank);
        }
        return new Pen(this, 0, 0, width, height, surface);
    }

    /** Writes {@code text} at the given cell, and returns the column after it. */
    public int text(int column, int row, String text, Ink ink) {
        return text(column, row, text, ink, DrawAs.LETTER);
    }

    public int text(int column, int row, String text, Ink ink, DrawAs stroke) {
        boolean inside = row >= 0 && row < height;
        if (!text.isBlank()
                && (!inside || column < 0 || column + text.stripTrailing().length() > width)) {
            log.cutTexts().add(text);
        }
        for (int i = Math.max(0, -column); inside && i < Math.min(text.length(), width - column); i++) {
            graphics.setCharacter(left + column + i, top + row, palette.cell(text.charAt(i), ink, stroke, ground));
        }
        return column + text.length();
    }

    public int text(int column, int row, Line line) {
        int next = column;
        for (Line.Span span : line.spans()) {
            next = text(next, row, span.text(), span.ink(), span.stroke());
        }
        return next;
    }

    public void centred(int row, Line line) {
        text((width - line.width()) / 2, row, line);
    }

    public void centred(int row, String text, Ink ink) {
        centred(row, Line.of(text, ink));
    }

    public void right(int row, Line line) {
        text(width - line.width(), row, line);
    }

    public void right(int row, String text, Ink ink) {
        right(row, Line.of(text, ink));
    }

    /** Writes {@code text} from {@code row} down, wrapped to the pen's width, and returns the row after it. */
    public int paragraph(int row, Line text) {
        int next = row;
        for (Line line : text.wrap(width)) {
            text(0, next++, line);
        }
        return next;
    }

    /** Puts the terminal's cursor on this cell, for as long as the component has the focus. */
    public void cursor(int column, int row) {
        log.cursor = new TerminalPosition(left + column, top + row);
    }

    TerminalPosition cursor() {
        return log.cursor;
    }

    /** Sets the action to run on a click in this rectangle. */
    public void onClick(Runnable action) {
        log.target(left, top, width, height, action);
    }
}

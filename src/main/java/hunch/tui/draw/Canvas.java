package hunch.tui.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle of a {@link Sheet} to draw in. Columns and rows count from its own corner, and nothing spills out. */
public final class Canvas {
    /** Corners clockwise from the top left, then the horizontal and the vertical edge. */
    public static final String ROUND_FRAME = "╭╮╯╰─│";

    public static final String DOUBLE_FRAME = "╔╗╝╚═║";

    private final Sheet sheet;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    Canvas(Sheet sheet, int left, int top, int width, int height) {
        this.sheet = sheet;
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /** Breaks a text at spaces into lines no wider than this. Only a word longer than a line is split. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            String rest = paragraph;
            while (rest.length() > width) {
                int space = rest.lastIndexOf(' ', width);
                lines.add(rest.substring(0, space > 0 ? space : width));
                rest = rest.substring(space > 0 ? space + 1 : width);
            }
            lines.add(rest);
        }
        return lines;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Canvas area(int column, int row, int areaWidth, int areaHeight) {
        return new Canvas(
                sheet,
                left + column,
                top + row,
                Math.min(areaWidth, width - column),
                Math.min(areaHeight, height - row));
    }

    public Canvas rows(int first, int count) {
        return area(0, first, width, count);
    }

    /** All that lies below and to the right of a cell, the cell included. */
    public Canvas from(int column, int row) {
        return area(column, row, width, height);
    }

    /** Returns the column after the text. */
    public int text(int column, int row, String text, Ink ink) {
        boolean inside = row >= 0 && row < height;
        if (!text.isBlank() && (!inside || column < 0 || column + text.length() > width)) {
            sheet.cutTexts().add(text);
        }
        for (int i = Math.max(0, -column); inside && i < Math.min(text.length(), width - column); i++) {
            sheet.put(left + column + i, top + row, text.charAt(i), ink);
        }
        return column + text.length();
    }

    public int text(int column, int row, Line line) {
        int next = column;
        for (Line.Span span : line.spans()) {
            next = text(next, row, span.text(), span.ink());
        }
        return next;
    }

    public void centred(int row, Line line) {
        text(Math.max(0, (width - line.width()) / 2), row, line);
    }

    public void centred(int row, String text, Ink ink) {
        centred(row, Line.of(text, ink));
    }

    public void right(int row, String text, Ink ink) {
        text(width - text.length(), row, text, ink);
    }

    /** Returns the row after the text. */
    public int paragraph(int row, String text, Ink ink) {
        int next = row;
        for (String line : wrap(text, Math.max(1, width))) {
            text(0, next++, line, ink);
        }
        return next;
    }

    public void fill(Ink ink) {
        for (int row = 0; row < height; row++) {
            text(0, row, " ".repeat(Math.max(0, width)), ink);
        }
    }

    public void frame(String strokes, Ink ink) {
        String edge = strokes.substring(4, 5).repeat(width - 2);
        text(0, 0, strokes.charAt(0) + edge + strokes.charAt(1), ink);
        text(0, height - 1, strokes.charAt(3) + edge + strokes.charAt(2), ink);
        for (int row = 1; row < height - 1; row++) {
            text(0, row, strokes.substring(5), ink);
            text(width - 1, row, strokes.substring(5), ink);
        }
    }

    /** Clears this area, frames it under a title, and returns the inside with a margin at each side. */
    public Canvas panel(String title) {
        return panel(title, Ink.BORDER, Ink.TITLE);
    }

    public Canvas panel(String title, Ink border, Ink titleInk) {
        fill(Ink.TEXT);
        frame(ROUND_FRAME, border);
        if (!title.isEmpty()) {
            area(2, 0, width - 3, 1).text(0, 0, " " + title + " ", titleInk);
        }
        return area(2, 1, width - 4, height - 2);
    }

    /** Writes into a panel's lower edge, at the right. */
    public void caption(String text, Ink ink) {
        area(2, height - 1, width - 4, 1).right(0, " " + text + " ", ink);
    }

    /** Sets what a click anywhere in this area does; null for nothing. */
    public void onClick(@Nullable Runnable action) {
        for (int cell = 0; width > 0 && cell < width * height; cell++) {
            sheet.onClick(left + cell % width, top + cell / width, action);
        }
    }
}

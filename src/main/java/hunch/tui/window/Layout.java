package hunch.tui.window;

import com.googlecode.lanterna.TerminalSize;
import hunch.core.Lists;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Line;
import hunch.tui.draw.Sheet;
import java.util.ArrayList;
import java.util.List;

/** Lays out a frame: the header, the top page and the footer, centred in the terminal. */
final class Layout {
    static final int ROWS = Page.HEIGHT + 3;
    private static final int FOOTER_WIDTH = Page.WIDTH - 2;

    private final Desk desk;

    Layout(Desk desk) {
        this.desk = desk;
    }

    static boolean fits(TerminalSize size) {
        return size.getColumns() >= Page.WIDTH && size.getRows() >= ROWS;
    }

    Sheet draw(TerminalSize size) {
        Sheet sheet = new Sheet(size.getColumns(), size.getRows(), desk.look().ascii());
        if (!fits(size)) {
            askForRoom(sheet.canvas());
            return sheet;
        }
        Canvas frame =
                sheet.canvas().area((sheet.width() - Page.WIDTH) / 2, (sheet.height() - ROWS) / 2, Page.WIDTH, ROWS);
        List<Page> pages = desk.pages();
        int base = pages.size() - 1;
        while (base > 0 && pages.get(base).isDialog()) {
            base--;
        }
        header(frame.area(1, 0, Page.WIDTH - 2, 1), pages.get(base));
        for (Page page : pages.subList(base, pages.size())) {
            frame.onClick(null);
            page.draw(frame.rows(1, Page.HEIGHT));
        }
        footer(frame.area(1, Page.HEIGHT + 1, FOOTER_WIDTH, 2), desk.bindings().labelled());
        return sheet;
    }

    private void askForRoom(Canvas canvas) {
        List<String> lines = Canvas.wrap(desk.words().say("too-small", Page.WIDTH, ROWS), Math.max(1, canvas.width()));
        int top = Math.max(0, (canvas.height() - lines.size()) / 2);
        for (int i = 0; i < lines.size(); i++) {
            canvas.centred(top + i, lines.get(i), Ink.WARN);
        }
    }

    private void header(Canvas row, Page page) {
        int next = row.text(0, 0, " Hunch ", Ink.BRAND);
        int end = row.text(next + 1, 0, desk.words().say(page.title()), Ink.STRONG);
        page.corner()
                .map(desk.words()::say)
                .filter(corner -> end + 2 + corner.length() <= row.width())
                .ifPresent(corner -> row.right(0, corner, Ink.DIM));
    }

    /** One row where the keys fit in it, and otherwise two, with the keys that leave the page on the second. */
    private void footer(Canvas rows, List<Binding> bindings) {
        List<Line> entries = new ArrayList<>();
        int width = 0;
        for (Binding binding : bindings) {
            entries.add(
                    Line.of(binding.cap(), Ink.ACCENT).plus(" " + desk.words().say(binding.label()), Ink.DIM));
            width += Lists.last(entries).width() + 3;
        }
        int row = 0;
        int column = 0;
        for (int i = 0; i < entries.size(); i++) {
            Binding binding = bindings.get(i);
            boolean leaves = binding.shortcut() == Shortcut.BACK && width - 3 > FOOTER_WIDTH;
            if (row == 0 && (leaves || column + entries.get(i).width() > FOOTER_WIDTH)) {
                row++;
                column = 0;
            }
            if (binding.shortcut().isButton()) {
                rows.area(column, row, entries.get(i).width(), 1)
                        .onClick(() -> binding.action().accept(0));
            }
            column = rows.text(column, row, entries.get(i)) + 3;
        }
    }
}

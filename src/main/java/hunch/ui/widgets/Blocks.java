package hunch.ui.widgets;

import hunch.ui.style.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Blocks of text and pictures that stand one above another, with an empty row between them where there is room. */
public final class Blocks {
    private record Block(int rows, Consumer<Pen> painting) {}

    private final int width;
    private final List<Block> blocks = new ArrayList<>();

    public Blocks(int width) {
        this.width = width;
    }

    public Blocks add(int rows, Consumer<Pen> painting) {
        blocks.add(new Block(rows, painting));
        return this;
    }

    /** Adds text that starts at the left edge. */
    public Blocks addText(Line text) {
        return add(text.wrap(width).size(), pen -> pen.paragraph(0, text));
    }

    /** Adds centred text. It takes at least {@code rows} rows, so that nothing moves when late text arrives. */
    public Blocks addCentred(List<Line> paragraphs, int rows) {
        List<Line> lines = paragraphs.stream()
                .flatMap(text -> text.wrapEvenly(width).stream())
                .toList();
        return add(Math.max(rows, lines.size()), pen -> {
            for (int row = 0; row < lines.size(); row++) {
                pen.centred(row, lines.get(row));
            }
        });
    }

    /** Returns the height with a gap between every two blocks. */
    public int rowsWithGaps() {
        return blocks.stream().mapToInt(block -> block.rows() + 1).sum() - 1;
    }

    /** Paints the blocks in the middle of {@code room}. Where it is too low, the lowest gaps go first. */
    public void paint(Pen room) {
        int gaps = blocks.size() - 1 - Math.max(0, rowsWithGaps() - room.height());
        Pen pen = room.middle(width, rowsWithGaps());
        int top = 0;
        for (Block block : blocks) {
            block.painting().accept(pen.rows(top, block.rows()));
            top += block.rows() + (gaps-- > 0 ? 1 : 0);
        }
    }
}

package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.AbstractListBox;
import com.googlecode.lanterna.gui2.TextGUIGraphics;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import hunch.base.Result;
import hunch.ui.keys.Binding;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A scrolling list whose rows are painted in several inks. Lanterna's action list would swallow letters, and run its
 * last item for a click on blank space.
 */
public final class RowList<V> extends AbstractListBox<V, RowList<V>> implements Painted {
    /** The number of columns that the selection pointer takes before each row. */
    public static final int INDENT = 2;

    /** Paints one row, to the right of the pointer. It may add click targets of its own. */
    public interface RowPainter<V> {
        void paint(Pen row, V item, boolean chosen);
    }

    private final RowPainter<V> painter;
    private Predicate<V> choosable = item -> true;
    private Consumer<V> onClick = item -> {};
    private Consumer<V> onChange = item -> {};

    public RowList(RowPainter<V> painter) {
        this.painter = painter;
        setListItemRenderer(new ListItemRenderer<>() {
            @Override
            public int getHotSpotPositionOnLine(int selectedIndex) {
                return 0;
            }

            @Override
            public void drawItem(
                    TextGUIGraphics graphics, RowList<V> list, int index, V item, boolean selected, boolean focused) {
                paintRow(new Pen(graphics, list), index);
            }
        });
    }

    /** Sets the test for rows that can be chosen. The other rows are headings, which the arrows skip. */
    public RowList<V> choosable(Predicate<V> test) {
        choosable = test;
        return this;
    }

    /** Sets the action to run after a click has chosen a row. */
    public RowList<V> onClick(Consumer<V> action) {
        onClick = action;
        return this;
    }

    /** Sets the action to run when another row is chosen. */
    public RowList<V> onChange(Consumer<V> action) {
        onChange = action;
        return this;
    }

    /** Replaces the rows, and keeps the selection as near to its old index as possible. */
    public RowList<V> show(List<? extends V> items) {
        int place = Math.max(0, getSelectedIndex());
        clearItems();
        items.forEach(this::addItem);
        nearest(Math.min(place, items.size() - 1), 1).ifPresent(this::setSelectedIndex);
        return this;
    }

    public Optional<V> chosen() {
        return isEmpty() ? Optional.empty() : Optional.of(getSelectedItem()).filter(choosable);
    }

    public Binding bind(Bindings keys, String label) {
        return keys.onValue(Shortcut.LIST, label, this::move);
    }

    /** Chooses the first row that passes a test, if any does. */
    public void chooseFirst(Predicate<V> wanted) {
        getItems().stream().filter(choosable.and(wanted)).findFirst().ifPresent(item -> choose(indexOf(item)));
    }

    /** Moves the selection by {@code rows}. A single step wraps around at the ends, and a longer one stops there. */
    public void move(int rows) {
        if (!isEmpty()) {
            int target = getSelectedIndex() + rows;
            int last = getItemCount() - 1;
            int place = Math.abs(rows) == 1 ? Math.floorMod(target, last + 1) : Math.max(0, Math.min(last, target));
            nearest(place, Math.abs(rows) > 1 && place == 0 ? 1 : Integer.signum(rows))
                    .ifPresent(this::choose);
        }
    }

    private OptionalInt nearest(int place, int direction) {
        return IntStream.range(0, getItemCount())
                .map(steps -> Math.floorMod(place + steps * direction, getItemCount()))
                .filter(index -> choosable.test(getItemAt(index)))
                .findFirst();
    }

    private void choose(int index) {
        if (index != getSelectedIndex()) {
            setSelectedIndex(index);
            onChange.accept(getItemAt(index));
        }
    }

    /** Resets the scrolling once every row fits, because Lanterna's renderer would stay scrolled. */
    @Override
    protected void onBeforeDrawing() {
        if (scrollOffset.getRow() != 0 && getItemCount() <= getSize().getRows()) {
            setRenderer(createDefaultRenderer());
        }
    }

    /** Returns one row for each item. Lanterna's version would ask every item for its text. */
    @Override
    protected synchronized TerminalSize calculatePreferredSize() {
        return new TerminalSize(1, getItemCount());
    }

    @Override
    public void paint(Pen pen) {
        int first = -scrollOffset.getRow();
        for (int row = 0; row < Math.min(pen.height(), getItemCount() - first); row++) {
            paintRow(pen.rows(row, 1), first + row);
        }
    }

    private void paintRow(Pen whole, int index) {
        V item = getItemAt(index);
        boolean scrolls = getItemCount() > getSize().getRows();
        Pen row = whole.area(0, 0, whole.width() - (scrolls ? 1 : 0), 1);
        boolean chosen = index == getSelectedIndex() && choosable.test(item);
        if (chosen) {
            row = row.fill(Ink.SELECTED);
            row.text(0, 0, "▸", isFocused() ? Ink.ACCENT : Ink.DIM);
        }
        if (choosable.test(item)) {
            row.onClick(() -> {
                choose(index);
                onClick.accept(item);
            });
        }
        painter.paint(row.from(INDENT, 0), item, chosen);
    }

    @Override
    public synchronized Result handleKeyStroke(KeyStroke stroke) {
        if (!(stroke instanceof MouseAction mouse)) {
            return Result.UNHANDLED;
        }
        if (mouse.isMouseDown()) {
            return Pen.repaint(this).click(this, mouse) ? Result.HANDLED : Result.UNHANDLED;
        }

        int step = mouse.getActionType() == MouseActionType.SCROLL_UP ? -1 : 1;
        if (getSelectedIndex() + step >= 0 && getSelectedIndex() + step < getItemCount()) {
            move(step);
        }
        return Result.HANDLED;
    }
}

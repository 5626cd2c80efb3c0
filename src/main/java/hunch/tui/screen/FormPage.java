package hunch.tui.screen;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import hunch.tui.draw.Selection;
import hunch.tui.window.Bindings;
import hunch.tui.window.Desk;
import hunch.tui.window.Page;
import hunch.tui.window.Shortcut;
import java.util.List;
import java.util.function.IntConsumer;

/** A few named values to change with the arrows, above a preview of what they come to. */
abstract class FormPage extends Page {
    /** One row: left and right call {@code turn} with -1 and 1. */
    record Field(Message name, Message value, IntConsumer turn) {}

    private static final int PANEL_WIDTH = 56;

    private final Selection selection = new Selection();

    FormPage(Desk desk) {
        super(desk);
    }

    abstract List<Field> fields();

    abstract void preview(Canvas canvas, int chosenField);

    @Override
    protected final void draw(Canvas body) {
        List<Field> fields = fields();
        Canvas column = body.area((WIDTH - PANEL_WIDTH) / 2, 1, PANEL_WIDTH, HEIGHT - 2);
        Canvas form = column.rows(0, fields.size() + 4).panel(say(title()));
        selection.draw(
                form.from(0, 1),
                fields.size(),
                (row, index, chosen) -> {
                    Field field = fields.get(index);
                    int next = row.text(2, 0, say(field.name()), Selection.mark(row, chosen));
                    Spinner.draw(row.from(next, 0), say(field.value()), chosen, step -> {
                        selection.choose(index);
                        field.turn().accept(step);
                    });
                },
                () -> {});
        preview(column.from(0, fields.size() + 4).panel(""), selection.index());
    }

    final void bindFields(Bindings keys) {
        keys.onValue(Shortcut.LIST, "key.choose", rows -> selection.move(rows, fields().size()));
        keys.onValue(Shortcut.HORIZONTAL, "key.change", this::turnChosen);
    }

    final void turnChosen(int step) {
        fields().get(selection.index()).turn().accept(step);
    }
}

package hunch.ui.widgets;

import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.gui2.Component;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A list of named values that the arrows change. Keep a form in a field, since it holds the selection. */
public final class Form {
    /** One row: left and right call {@code turn} with -1 and 1. */
    public record Field(String name, String value, IntConsumer turn) {}

    private final RowList<Field> list = new RowList<>(this::paint);
    private final Supplier<List<Field>> fields;

    /** Creates a form that calls {@code fields} on every use, so that its rows are never out of date. */
    public Form(Supplier<List<Field>> fields) {
        this.fields = fields;
    }

    public RowList<Field> component() {
        return list.show(fields.get());
    }

    /** Returns the form in a titled border, with a fixed height for use in a column. */
    public Component bordered(String title) {
        return tall(fields.get().size() + Frame.ROWS, Controls.bordered(title, component()));
    }

    public int chosenIndex() {
        return Math.max(0, list.getSelectedIndex());
    }

    public void bind(Bindings keys) {
        component().bind(keys, "key.choose");
        keys.onValue(Shortcut.HORIZONTAL, "key.change", this::turnChosen);
    }

    public void turnChosen(int step) {
        fields.get().get(chosenIndex()).turn().accept(step);
    }

    private void paint(Pen row, Field field, boolean chosen) {
        int next = row.text(0, 0, field.name(), chosen ? Ink.STRONG : Ink.TEXT);
        Spinner.paint(row.from(next, 0), field.value(), chosen, step -> {
            list.setSelectedIndex(list.indexOf(field));
            field.turn().accept(step);
        });
    }
}

package hunch.ui.widgets;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;

import com.googlecode.lanterna.gui2.Border;
import com.googlecode.lanterna.gui2.Borders;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Panel;
import java.util.ArrayList;
import java.util.List;

/** Factories for Lanterna's buttons and borders. Their colours come from the theme. */
public final class Controls {
    private Controls() {}

    /** Returns a button. {@code marked} adds a pointer, so the button that Enter presses shows without colour too. */
    public static Button button(String label, boolean marked, Runnable action) {
        return new Button((marked ? "▸ " : "  ") + label + " ", action);
    }

    /** Returns a row with {@code controls} centred in it. */
    public static Panel centred(List<? extends Component> controls) {
        List<Component> parts = new ArrayList<>(List.of(grow(Layouts.gap())));
        controls.forEach(control -> parts.addAll(List.of(Layouts.gap(), control, Layouts.gap())));
        parts.add(grow(Layouts.gap()));
        return row(parts);
    }

    /** Wraps {@code content} in the titled border of a dialog or a form. */
    public static Border bordered(String title, Component content) {
        return content.withBorder(Borders.singleLine(" " + title + " "));
    }
}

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

/** Lanterna's own buttons and borders, as Hunch sets them up. Their looks come from the theme. */
public final class Controls {
    private Controls() {}

    /** The button that Enter presses is marked, so that this does not rest on colour alone. */
    public static Button button(String label, boolean marked, Runnable action) {
        return new Button((marked ? "▸ " : "  ") + label + " ", action);
    }

    /** A row with these controls in its middle. */
    public static Panel centred(List<? extends Component> controls) {
        List<Component> parts = new ArrayList<>(List.of(grow(Layouts.gap())));
        controls.forEach(control -> parts.addAll(List.of(Layouts.gap(), control, Layouts.gap())));
        parts.add(grow(Layouts.gap()));
        return row(parts);
    }

    /** The border of a dialog or a form. */
    public static Border bordered(String title, Component content) {
        return content.withBorder(Borders.singleLine(" " + title + " "));
    }
}

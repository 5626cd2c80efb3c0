package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Direction;
import com.googlecode.lanterna.gui2.LayoutData;
import com.googlecode.lanterna.gui2.LayoutManager;
import com.googlecode.lanterna.gui2.LinearLayout;
import com.googlecode.lanterna.gui2.Panel;
import java.util.List;

/** Short factory methods for Lanterna's panels and layouts, so that a window's code reads like its picture. */
public final class Layouts {
    private static final LayoutData FILLS = LinearLayout.createLayoutData(LinearLayout.Alignment.Fill);
    private static final LayoutData GROWS =
            LinearLayout.createLayoutData(LinearLayout.Alignment.Fill, LinearLayout.GrowPolicy.CanGrow);

    private Layouts() {}

    /** Returns a panel that stacks {@code parts} vertically, each at the panel's full width. */
    public static Panel column(Component... parts) {
        return column(List.of(parts));
    }

    public static Panel column(List<? extends Component> parts) {
        return line(Direction.VERTICAL, parts);
    }

    /** Returns a panel that sets {@code parts} side by side, each at the panel's full height. */
    public static Panel row(Component... parts) {
        return row(List.of(parts));
    }

    public static Panel row(List<? extends Component> parts) {
        return line(Direction.HORIZONTAL, parts);
    }

    /** Marks a part of a row or a column as taking an equal share of the room that the others leave. */
    public static Component grow(Component part) {
        return part.setPreferredSize(TerminalSize.ZERO).setLayoutData(GROWS);
    }

    /** Fixes the width of a part of a row. */
    public static Component wide(int columns, Component part) {
        return part.setPreferredSize(new TerminalSize(columns, 1)).setLayoutData(FILLS);
    }

    /** Fixes the height of a part of a column. */
    public static Component tall(int rows, Component part) {
        return part.setPreferredSize(new TerminalSize(1, rows)).setLayoutData(FILLS);
    }

    /** Returns a blank spacer of one row or column. */
    public static Component gap() {
        return Widget.of(pen -> {});
    }

    /** Returns an empty panel with {@code layout}. The panel paints no background, since the window has done so. */
    public static Panel panel(LayoutManager layout) {
        Panel panel = new Panel(layout);
        Panel.DefaultPanelRenderer renderer = panel.new DefaultPanelRenderer();
        renderer.setFillAreaBeforeDrawingComponents(false);
        return panel.setRenderer(renderer);
    }

    private static Panel line(Direction direction, List<? extends Component> parts) {
        Panel panel = panel(new LinearLayout(direction).setSpacing(0));
        for (Component part : parts) {
            panel.addComponent(part, GROWS.equals(part.getLayoutData()) ? GROWS : FILLS);
        }
        return panel;
    }
}

package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.gui2.Component;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;
import java.util.List;

/** A picture with a few sentences under it, in a frame. */
public final class Preview {
    private Preview() {}

    /** Builds a preview whose text is wrapped for a frame of {@code width} columns. */
    public static Frame of(String title, Component picture, List<Line> text, int width) {
        return new Frame(
                title, column(grow(picture), new TextBlock(text).inTheMiddle().fitted(width - Frame.COLUMNS)));
    }
}

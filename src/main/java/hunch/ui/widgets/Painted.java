package hunch.ui.widgets;

import com.googlecode.lanterna.gui2.Component;
import java.util.List;

/** A component that draws with a {@link Pen}. Painting changes no state, so it may be repeated to ask about it. */
public interface Painted extends Component {
    void paint(Pen pen);

    /** The texts that do not fit where they are drawn. */
    default List<String> cutTexts() {
        return Pen.repaint(this).cutTexts();
    }
}

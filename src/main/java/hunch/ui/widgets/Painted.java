package hunch.ui.widgets;

import com.googlecode.lanterna.gui2.Component;
import java.util.List;

/**
 * A component that draws with a {@link Pen}. Painting must change no state, because it is repeated off screen to find
 * click targets and cut texts.
 */
public interface Painted extends Component {
    void paint(Pen pen);

    /** Returns the texts that do not fit where they are drawn. */
    default List<String> cutTexts() {
        return Pen.repaint(this).cutTexts();
    }
}

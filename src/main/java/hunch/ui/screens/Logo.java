package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.Widget;
import java.util.List;

/** The name, a letter to a disc, with its motto. */
final class Logo extends Widget {
    static final int SMALL_ROWS = 4;

    private static final String NAME = "HUNCH";
    private static final List<Ink> INKS = List.of(Ink.RED, Ink.YELLOW, Ink.GREEN, Ink.BLUE, Ink.PURPLE);

    private final String motto;
    private final boolean large;

    /** It is large where it may be, and the width allows. */
    Logo(Appearance appearance, int width, boolean mayBeLarge) {
        this.motto = appearance.words().say("motto");
        this.large = mayBeLarge && width >= 50;
    }

    @Override
    protected TerminalSize naturalSize() {
        return new TerminalSize(1, large ? 8 : SMALL_ROWS);
    }

    @Override
    public void paint(Pen room) {
        Pen pen = room.middle(room.width(), naturalSize().getRows());
        int width = large ? 9 : 5;
        int rows = large ? 5 : 3;
        Pen discs = pen.rows(large ? 1 : 0, rows).middle(NAME.length() * (width + 1) - 1, rows);
        for (int place = 0; place < NAME.length(); place++) {
            Shapes.disc(
                    discs.area(place * (width + 1), 0, width, rows), INKS.get(place), NAME.substring(place, place + 1));
        }
        pen.centred(large ? rows + 1 : rows, motto, Ink.DIM);
    }
}

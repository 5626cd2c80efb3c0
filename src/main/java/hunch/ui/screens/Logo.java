package hunch.ui.screens;

import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import hunch.ui.widgets.Widget;
import java.util.List;

/** The Hunch logo: one coloured disc for each letter, above the motto. It grows with the space available. */
public final class Logo extends Widget {
    private static final String NAME = "HUNCH";
    private static final List<Ink> INKS = List.of(Ink.RED, Ink.YELLOW, Ink.GREEN, Ink.BLUE, Ink.PURPLE);

    private final String motto;

    public Logo(Appearance appearance) {
        this.motto = appearance.words().say("motto");
    }

    @Override
    public void paint(Pen room) {
        int rows = room.width() >= 50 && room.height() >= 8 ? 5 : 3;
        Pen pen = room.middle(room.width(), rows + 1);
        Pen discs = pen.middle(NAME.length() * 2 * rows - 1, rows + 1);
        for (int place = 0; place < NAME.length(); place++) {
            Shapes.disc(
                    discs.area(place * 2 * rows, 0, 2 * rows - 1, rows),
                    INKS.get(place),
                    NAME.substring(place, place + 1));
        }
        pen.centred(rows, motto, Ink.DIM);
    }
}

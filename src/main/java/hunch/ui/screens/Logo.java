package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;

/** The name, a letter to a disc, with its motto. */
public final class Logo extends Widget {
    public static final int SMALL_ROWS = 4;

    private final String motto;
    private final boolean large;

    /** It is large where it may be, and the width allows. */
    public Logo(Appearance appearance, int width, boolean mayBeLarge) {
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
        int rows = large ? 5 : 3;
        Lettering.paint(pen.rows(large ? 1 : 0, rows), "Hunch");
        pen.centred(large ? rows + 1 : rows, motto, Ink.DIM);
    }
}

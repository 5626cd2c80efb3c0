package hunch.ui.screens;

import hunch.base.Message;
import hunch.ui.HunchWindow;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.TextBlock;

/** A framed message shown in place of a list or a chart that is empty or still loading. */
public final class Placeholder {
    private Placeholder() {}

    public static Frame framed(HunchWindow window, Message title, Message text) {
        return new Frame(window.say(title), new TextBlock(window.line(text, Ink.DIM)).inTheMiddle());
    }
}

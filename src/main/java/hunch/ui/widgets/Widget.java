package hunch.ui.widgets;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.AbstractInteractableComponent;
import com.googlecode.lanterna.gui2.InteractableRenderer;
import com.googlecode.lanterna.gui2.TextGUIGraphics;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.function.Consumer;

/** A component that paints itself at whatever size it is given, and answers the mouse where it painted a target. */
public abstract class Widget extends AbstractInteractableComponent<Widget> implements Painted {
    /** A widget that holds no state of its own. */
    public static Widget of(Consumer<Pen> painting) {
        return new Widget() {
            @Override
            public void paint(Pen pen) {
                painting.accept(pen);
            }
        };
    }

    private TerminalPosition cursor = TerminalPosition.TOP_LEFT_CORNER;

    /** The size that it asks of a layout. Most take what is left. */
    protected TerminalSize naturalSize() {
        return TerminalSize.ONE;
    }

    /** The wheel turned over it: -1 is up. Returns whether that meant something here. */
    protected boolean scrolled(int step) {
        return false;
    }

    /** Keys come through the window's table instead, so that the key bar and the help know of them. */
    @Override
    protected final Result handleKeyStroke(KeyStroke stroke) {
        if (!(stroke instanceof MouseAction mouse)) {
            return Result.UNHANDLED;
        }
        boolean handled = mouse.isMouseDown()
                ? Pen.repaint(this).click(this, mouse)
                : scrolled(mouse.getActionType() == MouseActionType.SCROLL_UP ? -1 : 1);
        return handled ? Result.HANDLED : Result.UNHANDLED;
    }

    @Override
    protected final InteractableRenderer<Widget> createDefaultRenderer() {
        return new InteractableRenderer<>() {
            @Override
            public TerminalPosition getCursorLocation(Widget widget) {
                return cursor;
            }

            @Override
            public TerminalSize getPreferredSize(Widget widget) {
                return naturalSize();
            }

            @Override
            public void drawComponent(TextGUIGraphics graphics, Widget widget) {
                Pen pen = new Pen(graphics, widget);
                paint(pen);
                cursor = pen.cursor();
            }
        };
    }
}

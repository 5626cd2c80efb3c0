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

/** A component that paints itself at whatever size it is given, and handles clicks on the targets that it painted. */
public abstract class Widget extends AbstractInteractableComponent<Widget> implements Painted {
    /** Returns a stateless widget that draws with {@code painting}. */
    public static Widget of(Consumer<Pen> painting) {
        return new Widget() {
            @Override
            public void paint(Pen pen) {
                painting.accept(pen);
            }
        };
    }

    private TerminalPosition cursor = TerminalPosition.TOP_LEFT_CORNER;

    /** Returns the preferred size. Most widgets keep the default and grow into the space that is left. */
    protected TerminalSize naturalSize() {
        return TerminalSize.ONE;
    }

    /** Handles a turn of the mouse wheel, where a {@code step} of -1 is up. Returns whether the widget used it. */
    protected boolean scrolled(int step) {
        return false;
    }

    /** Handles only the mouse. Keys go through the window's bindings, so that the key bar and the help list them. */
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

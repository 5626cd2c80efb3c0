package hunch.tui.window;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.TextGraphics;
import com.googlecode.lanterna.gui2.AbstractComponent;
import com.googlecode.lanterna.gui2.BasicWindow;
import com.googlecode.lanterna.gui2.ComponentRenderer;
import com.googlecode.lanterna.gui2.MultiWindowTextGUI;
import com.googlecode.lanterna.gui2.TextGUIGraphics;
import com.googlecode.lanterna.gui2.Window;
import com.googlecode.lanterna.screen.TerminalScreen;
import hunch.core.Lists;
import hunch.terminal.Device;
import hunch.terminal.DeviceTerminal;
import hunch.tui.draw.Sheet;
import hunch.tui.draw.Theme;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a Lanterna window for each open page. Lanterna sends the terminal only the cells that changed. */
final class Windows {
    private final DeviceTerminal terminal;
    private final TerminalScreen screen;
    private final Map<Page, Window> windows = new HashMap<>();
    private final Cells cells = new Cells();
    private @Nullable MultiWindowTextGUI gui;
    private Sheet sheet = new Sheet(0, 0, false);

    Windows(Device device) {
        try {
            terminal = new DeviceTerminal(device);
            screen = new TerminalScreen(terminal);
            screen.startScreen();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void copy(String text) {
        terminal.copy(text);
    }

    /** Makes the next frame a whole one, for when something else has written to the terminal. */
    void forget() {
        screen.clear();
    }

    /** The first frame goes straight to the screen, because the GUI parses six themes before it shows anything. */
    void showFirst(Sheet frame, Theme theme) {
        take(frame, theme);
        paintCells(screen.newTextGraphics());
        try {
            screen.refresh();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void show(List<Page> pages, Sheet frame, Theme theme) {
        take(frame, theme);
        for (Page page : List.copyOf(windows.keySet())) {
            if (!pages.contains(page)) {
                gui().removeWindow(windows.remove(page));
            }
        }
        gui().setActiveWindow(windows.computeIfAbsent(Lists.last(pages), unused -> openWindow()));
        try {
            // Asking for the size is what tells the screen of a new one.
            terminal.getTerminalSize();
            gui().updateScreen();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void take(Sheet frame, Theme theme) {
        sheet = frame;
        cells.use(theme);
    }

    private MultiWindowTextGUI gui() {
        if (gui == null) {
            gui = new FullScreenGui(screen);
        }
        return gui;
    }

    private Window openWindow() {
        Window window = new BasicWindow();
        window.setHints(List.of(Window.Hint.FULL_SCREEN, Window.Hint.NO_DECORATIONS, Window.Hint.NO_POST_RENDERING));
        window.setComponent(new SheetView());
        gui().addWindow(window);
        return window;
    }

    private void paintCells(TextGraphics graphics) {
        for (int row = 0; row < sheet.height(); row++) {
            for (int column = 0; column < sheet.width(); column++) {
                TextCharacter cell = cells.of(sheet.letterAt(column, row), sheet.inkAt(column, row));
                if (!cell.equals(graphics.getCharacter(column, row))) {
                    graphics.setCharacter(column, row, cell);
                }
            }
        }
    }

    /**
     * The active window covers the whole screen. Lanterna would first fill a backdrop and the window, and then copy the
     * window; each cell that it sets costs several searches of Unicode's blocks, and that made most of a frame's time.
     */
    private static final class FullScreenGui extends MultiWindowTextGUI {
        FullScreenGui(TerminalScreen screen) {
            super(screen);
        }

        @Override
        protected synchronized void drawGUI(TextGUIGraphics graphics) {
            getWindowManager().prepareWindows(this, List.copyOf(getWindows()), graphics.getSize());
            getActiveWindow().getComponent().draw(graphics);
        }
    }

    /** The component that fills a window with the latest frame. */
    private final class SheetView extends AbstractComponent<SheetView> implements ComponentRenderer<SheetView> {
        @Override
        protected ComponentRenderer<SheetView> createDefaultRenderer() {
            return this;
        }

        @Override
        public TerminalSize getPreferredSize(SheetView view) {
            return new TerminalSize(sheet.width(), sheet.height());
        }

        @Override
        public void drawComponent(TextGUIGraphics graphics, SheetView view) {
            paintCells(graphics);
        }
    }
}

package hunch.ui;

import com.googlecode.lanterna.TerminalSize;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.TextBlock;

/** The window that replaces all others while the terminal is too small, and names the size needed. */
final class SizeNotice extends HunchWindow {
    static final TerminalSize SMALLEST = new TerminalSize(80, 24);

    SizeNotice(Navigator navigator) {
        super(navigator);
    }

    static boolean fits(TerminalSize size) {
        return size.getColumns() >= SMALLEST.getColumns() && size.getRows() >= SMALLEST.getRows();
    }

    @Override
    void arrange(TerminalSize room) {
        setFixedSize(room);
        setComponent(new TextBlock(
                        Line.of(say("too-small", SMALLEST.getColumns(), SMALLEST.getRows()), Ink.WARN),
                        Line.of(say("too-small.now", room.getColumns(), room.getRows()), Ink.TEXT),
                        Line.EMPTY,
                        Line.of(say("too-small.plain"), Ink.ACCENT))
                .inTheMiddle());
    }

    @Override
    protected void bind(Bindings keys) {
        keys.on(Shortcut.QUIT, "key.quit", navigator::quit);
        keys.on(Shortcut.letter('p'), "", navigator::leaveForPlainMode);
        keys.on(Shortcut.CHARACTER, "", () -> {});
    }

    @Override
    protected void pasted(String text) {}
}

package hunch.ui;

import com.googlecode.lanterna.TerminalSize;
import hunch.terminal.Device;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;

/** A terminal emulator in place of the real one, so that tests read what a terminal would show. */
final class FakeDevice implements Device {
    private final ScreenTerminal emulator = new ScreenTerminal(80, 24);
    private final StringBuilder written = new StringBuilder();
    private TerminalSize size = new TerminalSize(80, 24);
    private Listener listener;
    Runnable whileSuspended = () -> {};

    Listener listener() {
        return listener;
    }

    void resize(int columns, int rows) {
        size = new TerminalSize(columns, rows);
        emulator.setSize(Size.of(Math.max(ScreenTerminal.MIN_SIZE, columns), Math.max(ScreenTerminal.MIN_SIZE, rows)));
        listener.resized();
    }

    String screen() {
        return emulator.toString().lines().map(String::stripTrailing).collect(Collectors.joining("\n", "", "\n"));
    }

    /** What was written since the last call. */
    String takeWritten() {
        String taken = written.toString();
        written.setLength(0);
        return taken;
    }

    @Override
    public void listen(Listener newListener) {
        listener = newListener;
    }

    @Override
    public TerminalSize size() {
        return size;
    }

    @Override
    public void write(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        written.append(text);
        emulator.write(text);
    }

    @Override
    public void takeOver() {
        emulator.write("\033[?7l");
    }

    @Override
    public void printOnNormalScreen(String text) {
        emulator.write("\033[0m\033[2J\033[H\033[?7h" + text.replace("\n", "\r\n"));
    }

    @Override
    public void suspend() {
        emulator.write("\033[2J\033[H$ fg");
        whileSuspended.run();
    }

    @Override
    public void close() {}
}

package hunch.terminal;

import com.googlecode.lanterna.TerminalSize;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Attributes.ControlChar;
import org.jline.terminal.Attributes.InputFlag;
import org.jline.terminal.Attributes.LocalFlag;
import org.jline.terminal.Size;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;

/** The terminal that the process runs in. */
public final class SystemDevice implements Device {
    /** Turns on the alternate screen, SGR mouse reports and bracketed paste, and turns off cursor and wrapping. */
    private static final String MODES_ON = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";

    /**
     * Undoes {@link #MODES_ON}. It clears the screen first, since the Linux console and GNU screen may have no
     * alternate screen to leave.
     */
    private static final String MODES_OFF =
            "\033[0m\033[2J\033[H\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[?25h\033[?1049l";

    /** Turns on bracketed paste for the normal screen, so that a stray paste there is not taken for keys. */
    private static final String PASTE_ON = "\033[?2004h";

    private static final String PASTE_OFF = "\033[?2004l";

    private final Platform platform;
    private final Attributes found;
    private Optional<Keyboard> keyboard = Optional.empty();
    private boolean takenOver;
    private boolean onNormalScreen;
    private boolean closed;

    private SystemDevice(Platform platform) throws IOException {
        this.platform = platform;
        this.found = platform.attributes();
    }

    /** Opens the process's terminal, or returns empty if there is none that supports a full screen. */
    public static Optional<Device> open() {
        try {
            return Optional.of(new SystemDevice(OSUtils.IS_WINDOWS ? new WindowsPlatform() : new UnixPlatform()));
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /** Returns whether standard error is attached to a terminal. */
    public static boolean errorIsTerminal() {
        return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                .anyMatch(provider -> provider.isSystemStream(SystemStream.Error));
    }

    @Override
    public synchronized void listen(Listener listener) {
        keyboard = Optional.of(platform.listen(listener));
    }

    @Override
    public TerminalSize size() {
        try {
            Size size = platform.size();
            // A serial line or a bare container may not know its size.
            return size.getColumns() > 0 && size.getRows() > 0
                    ? new TerminalSize(size.getColumns(), size.getRows())
                    : new TerminalSize(80, 24);
        } catch (IOException | IllegalStateException terminalGone) {
            return TerminalSize.ONE;
        }
    }

    @Override
    public synchronized void write(byte[] bytes) {
        if (!takenOver) {
            return;
        }
        try {
            platform.output().write(bytes);
            platform.output().flush();
        } catch (IOException terminalGone) {
            // The keyboard reports the end of input, which ends the program.
            takenOver = false;
        }
    }

    @Override
    public synchronized void takeOver() {
        if (!closed) {
            takenOver = true;
            onNormalScreen = false;
            change(raw(), true);
            write(MODES_ON.getBytes(StandardCharsets.US_ASCII));
        }
    }

    @Override
    public synchronized void printOnNormalScreen(String text) {
        if (takenOver) {
            write((MODES_OFF + PASTE_ON + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8));
            onNormalScreen = true;
            change(raw(), false);
        }
    }

    /** Returns the attributes for raw mode, in which Ctrl-C, Ctrl-Z, Ctrl-S and Ctrl-\ arrive as plain characters. */
    private Attributes raw() {
        Attributes raw = new Attributes(found);
        raw.setLocalFlags(EnumSet.of(LocalFlag.ICANON, LocalFlag.ECHO, LocalFlag.IEXTEN, LocalFlag.ISIG), false);
        raw.setInputFlags(EnumSet.of(InputFlag.IXON, InputFlag.ICRNL, InputFlag.INLCR, InputFlag.IGNCR), false);
        raw.setControlChar(ControlChar.VMIN, 1);
        raw.setControlChar(ControlChar.VTIME, 0);
        return raw;
    }

    private void change(Attributes attributes, boolean fullScreen) {
        try {
            platform.change(attributes, fullScreen);
        } catch (IOException terminalGone) {
            closed = true;
        }
    }

    private synchronized void giveBack() {
        if (takenOver) {
            // MODES_OFF clears the screen, which must not happen to the normal one.
            write((onNormalScreen ? PASTE_OFF : MODES_OFF).getBytes(StandardCharsets.US_ASCII));
            takenOver = false;
            change(found, false);
        }
    }

    /** Hands standard input to plain mode. Windows needs nothing, since its console is read through JLine. */
    @Override
    public synchronized Supplier<String> releaseInput() {
        return keyboard.filter(unused -> !OSUtils.IS_WINDOWS)
                .map(Keyboard::release)
                .orElseGet(Device.super::releaseInput);
    }

    @Override
    public void suspend() {
        platform.jobControl().ifPresent(control -> {
            giveBack();
            if (control.stopUntilContinued()) {
                takeOver();
            } else {
                close();
            }
        });
    }

    @Override
    public synchronized void close() {
        giveBack();
        closed = true;
        keyboard.ifPresent(Keyboard::stop);
        try {
            platform.release();
        } catch (IOException terminalGone) {
            // There is nothing left to restore.
        }
    }
}

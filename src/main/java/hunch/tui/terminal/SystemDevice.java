package hunch.tui.terminal;

import com.googlecode.lanterna.TerminalSize;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.OSUtils;
import org.jline.utils.ShutdownHooks;
import org.jline.utils.Signals;

/** The terminal that the process runs in, through JLine. */
public final class SystemDevice implements Device {
    /** The alternate screen, no cursor, no wrapping, mouse clicks in SGR form, and bracketed paste. */
    private static final String MODES_ON = "\033[?1049h\033[?25l\033[?7l\033[?1000h\033[?1006h\033[?2004h";

    private static final String MODES_OFF = "\033[0m\033[?2004l\033[?1006l\033[?1000l\033[?7h\033[?25h\033[?1049l";

    private final Terminal terminal;
    private final Attributes found;
    private final OutputStream out;
    private Optional<Keyboard> keyboard = Optional.empty();
    private Optional<JobControl> jobControl = Optional.empty();
    private boolean takenOver;
    private boolean closed;

    private SystemDevice(Terminal terminal) {
        this.terminal = terminal;
        this.found = terminal.getAttributes();
        // On Unix, JLine's stream would cut a frame into several writes.
        this.out = OSUtils.IS_WINDOWS ? terminal.output() : new FileOutputStream(FileDescriptor.out);
    }

    /** Empty where no full-screen terminal can be had. */
    public static Optional<Device> open() {
        // JLine's hook would race with the one that calls close(), and could shut the terminal before it is given back.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
        TerminalBuilder builder = TerminalBuilder.builder()
                .system(true)
                .dumb(false)
                .encoding(StandardCharsets.UTF_8)
                .stdinEncoding(StandardCharsets.UTF_8)
                .stdoutEncoding(StandardCharsets.UTF_8)
                // The probe for this waits a quarter of a second for an answer.
                .graphemeCluster(false)
                // Signals are hooked after the first frame, and only those that matter.
                .nativeSignals(false);
        if (!OSUtils.IS_WINDOWS) {
            // A type that JLine carries saves a terminfo lookup. Windows needs its own type for its keys.
            builder.type("xterm-256color");
        }
        try {
            return Optional.of(new SystemDevice(builder.build()));
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /** Whether a person can watch standard error. */
    public static boolean errorIsTerminal() {
        return TerminalBuilder.builder().getProviders(null, new IllegalStateException()).stream()
                .anyMatch(provider -> provider.isSystemStream(SystemStream.Error));
    }

    @Override
    public synchronized void listen(Listener listener) {
        keyboard = Optional.of(
                OSUtils.IS_WINDOWS
                        ? Keyboard.ofConsole(terminal.reader(), listener)
                        : Keyboard.ofStandardInput(listener));
        if (OSUtils.IS_WINDOWS) {
            terminal.handle(Terminal.Signal.WINCH, signal -> listener.resized());
        } else {
            Signals.register("WINCH", listener::resized);
            Signals.register("CONT", listener::continued);
            jobControl = Optional.of(new JobControl(listener::suspendAsked));
        }
        listener.resized();
    }

    @Override
    public TerminalSize size() {
        try {
            Size size = terminal.getSize();
            // A serial line or a bare container may not know its size.
            return size.getColumns() > 0 && size.getRows() > 0
                    ? new TerminalSize(size.getColumns(), size.getRows())
                    : new TerminalSize(80, 24);
        } catch (IllegalStateException | IOError terminalGone) {
            return TerminalSize.ONE;
        }
    }

    @Override
    public synchronized void write(byte[] bytes) {
        if (!takenOver) {
            return;
        }
        try {
            out.write(bytes);
            out.flush();
        } catch (IOException terminalGone) {
            // The keyboard reports the end of input, which ends the program.
            takenOver = false;
        }
    }

    @Override
    public synchronized void takeOver() {
        if (!closed) {
            takenOver = true;
            change(raw(), Terminal.MouseTracking.Normal);
            write(MODES_ON.getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Ctrl-C, Ctrl-Z, Ctrl-S and Ctrl-\ all arrive as plain characters. */
    private Attributes raw() {
        Attributes raw = new Attributes(found);
        raw.setLocalFlags(
                EnumSet.of(
                        Attributes.LocalFlag.ICANON,
                        Attributes.LocalFlag.ECHO,
                        Attributes.LocalFlag.IEXTEN,
                        Attributes.LocalFlag.ISIG),
                false);
        raw.setInputFlags(
                EnumSet.of(
                        Attributes.InputFlag.IXON,
                        Attributes.InputFlag.ICRNL,
                        Attributes.InputFlag.INLCR,
                        Attributes.InputFlag.IGNCR),
                false);
        raw.setControlChar(Attributes.ControlChar.VMIN, 1);
        raw.setControlChar(Attributes.ControlChar.VTIME, 0);
        return raw;
    }

    private void change(Attributes attributes, Terminal.MouseTracking tracking) {
        try {
            terminal.setAttributes(attributes);
            if (OSUtils.IS_WINDOWS) {
                // The Windows console reports the mouse through its own interface, not on an escape code.
                terminal.trackMouse(tracking);
            }
        } catch (IllegalStateException | IOError terminalGone) {
            // Nobody is there any more.
            closed = true;
        }
    }

    private synchronized void giveBack() {
        if (takenOver) {
            write(MODES_OFF.getBytes(StandardCharsets.US_ASCII));
            takenOver = false;
            change(found, Terminal.MouseTracking.Off);
        }
    }

    @Override
    public void suspend() {
        jobControl.ifPresent(control -> {
            giveBack();
            control.stopUntilContinued();
            takeOver();
        });
    }

    @Override
    public synchronized void close() {
        giveBack();
        closed = true;
        keyboard.ifPresent(Keyboard::stop);
        if (OSUtils.IS_WINDOWS) {
            releaseConsole();
        }
    }

    /** Attributes cover only some of a Windows console's modes. Closing restores the rest, and stops JLine reading. */
    private void releaseConsole() {
        try {
            terminal.close();
        } catch (IOException terminalGone) {
            // There is nothing left to restore.
        }
    }
}

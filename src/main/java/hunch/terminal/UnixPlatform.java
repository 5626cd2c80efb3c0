package hunch.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.exec.ExecTerminalProvider;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.Signals;

/**
 * A terminal on Linux, macOS or another Unix. It uses only JLine's {@code Pty}: a whole JLine {@code Terminal} would
 * start two processes and parse a terminfo entry, for capabilities that Hunch never uses.
 */
final class UnixPlatform implements Platform {
    private final Pty line;
    private final OutputStream output = new FileOutputStream(FileDescriptor.out);
    private Optional<JobControl> jobControl = Optional.empty();

    UnixPlatform() throws IOException {
        line = currentLine();
    }

    private static Pty currentLine() throws IOException {
        try {
            return new JniTerminalProvider().current(SystemStream.Output);
        } catch (RuntimeException | LinkageError noNativeLibrary) {
            // The native library fails on an unusual processor, or if the temporary folder forbids running programs.
            // Fall back on stty, which is slower.
            return new ExecTerminalProvider().current(SystemStream.Output);
        }
    }

    @Override
    public Attributes attributes() throws IOException {
        return line.getAttr();
    }

    @Override
    public void change(Attributes attributes, boolean fullScreen) throws IOException {
        line.setAttr(attributes);
    }

    @Override
    public Size size() throws IOException {
        return line.getSize();
    }

    @Override
    public OutputStream output() {
        return output;
    }

    @Override
    public Keyboard listen(Device.Listener listener) {
        Keyboard keyboard = Keyboard.ofStandardInput(listener);
        Signals.register("WINCH", listener::resized);
        Signals.register("CONT", listener::continued);
        jobControl = Optional.of(new JobControl(listener::suspendAsked));
        return keyboard;
    }

    @Override
    public Optional<JobControl> jobControl() {
        return jobControl;
    }
}

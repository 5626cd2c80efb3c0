package hunch.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.jline.utils.ShutdownHooks;

/** The Windows console, whose events JLine turns into the escape sequences of an xterm. */
final class WindowsPlatform implements Platform {
    private final Terminal terminal;

    WindowsPlatform() throws IOException {
        // JLine's shutdown hook would race with the hook that restores the screen, and could close the console first.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
        terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(false)
                // A TERM from Cygwin or tmux would name a terminal that JLine cannot look up here.
                .type(AbstractWindowsTerminal.TYPE_WINDOWS_VTP)
                .encoding(StandardCharsets.UTF_8)
                .stdinEncoding(StandardCharsets.UTF_8)
                .stdoutEncoding(StandardCharsets.UTF_8)
                // JLine's probe for grapheme clusters waits a quarter of a second for an answer.
                .graphemeCluster(false)
                .nativeSignals(false)
                .build();
    }

    @Override
    public Attributes attributes() {
        return terminal.getAttributes();
    }

    @Override
    public void change(Attributes attributes, boolean fullScreen) {
        terminal.setAttributes(attributes);
        // Mouse reports are switched on through the console's API, not by an escape sequence.
        terminal.trackMouse(fullScreen ? Terminal.MouseTracking.Normal : Terminal.MouseTracking.Off);
    }

    @Override
    public Size size() {
        return terminal.getSize();
    }

    @Override
    public OutputStream output() {
        return terminal.output();
    }

    @Override
    public Keyboard listen(Device.Listener listener) {
        terminal.handle(Terminal.Signal.WINCH, signal -> listener.resized());
        return Keyboard.ofConsole(terminal.reader(), listener);
    }

    /** Closes JLine's terminal, which stops its reading and restores the modes that attributes do not cover. */
    @Override
    public void release() throws IOException {
        terminal.close();
    }
}

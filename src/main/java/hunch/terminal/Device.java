package hunch.terminal;

import com.googlecode.lanterna.TerminalSize;
import java.util.function.Supplier;

/** The terminal operations that the event loop needs. Tests supply an emulator. */
public interface Device extends AutoCloseable {
    /** Receives a device's input and signals. The device calls it from the device's own threads. */
    interface Listener {
        void received(String characters);

        void resized();

        /** Called when a signal from outside asks the process to suspend, as Ctrl-Z would. */
        void suspendAsked();

        /** Called when the process resumes after being stopped. The shell may have written on the screen. */
        void continued();

        /** Called when the input has ended. */
        void ended();
    }

    void listen(Listener listener);

    TerminalSize size();

    void write(byte[] bytes);

    /** Switches to raw mode and the alternate screen. */
    void takeOver();

    /**
     * Prints {@code text} on the normal screen and releases the mouse, so that the text can be selected. Keys are still
     * reported, and {@link #takeOver} returns to the alternate screen.
     */
    void printOnNormalScreen(String text);

    /** Gives the terminal back to the shell, stops the process, and returns once it is continued. */
    void suspend();

    /** Stops listening, so that plain mode can read standard input. The supplier gives the first text that is typed. */
    default Supplier<String> releaseInput() {
        return () -> "";
    }

    /** Restores the terminal to its original state. May be called twice, and from any thread. */
    @Override
    void close();
}

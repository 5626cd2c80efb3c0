package hunch.terminal;

import com.googlecode.lanterna.TerminalSize;

/** A terminal, as far as the event loop needs one. Tests supply an emulator. */
public interface Device extends AutoCloseable {
    /** What a device reports, from threads of its own. */
    interface Listener {
        void received(String characters);

        void resized();

        /** The process was told to stop from outside, as Ctrl-Z would. */
        void suspendAsked();

        /** The process was stopped without warning and goes on, perhaps with the shell's text on its screen. */
        void continued();

        /** There will be no more input. */
        void ended();
    }

    void listen(Listener listener);

    TerminalSize size();

    void write(byte[] bytes);

    /** Switches to raw mode and the alternate screen. */
    void takeOver();

    /** Gives the terminal back to the shell, stops the process, and returns once it is continued. */
    void suspend();

    /** Gives the terminal back as it was found. May be called twice, and from any thread. */
    @Override
    void close();
}

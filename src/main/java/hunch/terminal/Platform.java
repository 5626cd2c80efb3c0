package hunch.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;

/**
 * The operations that differ between a Unix terminal and a Windows console. An {@link IOException} means that the
 * terminal is gone.
 */
interface Platform {
    Attributes attributes() throws IOException;

    /**
     * Sets the terminal's attributes. {@code fullScreen} is false when the terminal is being given back to the shell.
     */
    void change(Attributes attributes, boolean fullScreen) throws IOException;

    Size size() throws IOException;

    OutputStream output();

    /** Starts reporting keys and signals. */
    Keyboard listen(Device.Listener listener);

    /** Returns the job control, or empty if processes cannot be suspended here or {@link #listen} was not called. */
    default Optional<JobControl> jobControl() {
        return Optional.empty();
    }

    /** Releases any resources that were acquired when the terminal was opened. */
    default void release() throws IOException {}
}

package hunch.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;

/** What a Unix terminal and a Windows console do differently. An {@link IOException} means that it is gone. */
interface Platform {
    Attributes attributes() throws IOException;

    /** Sets the line's attributes, for full-screen use or for the shell. */
    void change(Attributes attributes, boolean fullScreen) throws IOException;

    Size size() throws IOException;

    OutputStream output();

    /** Starts reporting keys and signals. */
    Keyboard listen(Device.Listener listener);

    /** Empty where a process cannot be suspended, and before {@link #listen}. */
    default Optional<JobControl> jobControl() {
        return Optional.empty();
    }

    /** Undoes whatever opening did. */
    default void release() throws IOException {}
}

package hunch.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jline.utils.NonBlockingReader;

/** The thread that reads the terminal's input and passes it to a listener. It blocks instead of polling. */
final class Keyboard {
    private static final int END_OF_INPUT = -1;
    private static final int BUFFER_SIZE = 4096;

    /** A blocking source of input. A read returns empty at the end of input, and "" if it woke without any. */
    private interface Source {
        Optional<String> read() throws IOException;
    }

    private final Thread thread;
    private final CompletableFuture<String> lastRead = new CompletableFuture<>();
    private volatile boolean released;

    private Keyboard(Source source, Device.Listener listener) {
        thread = new Thread(() -> relay(source, listener), "keyboard");
        thread.setDaemon(true);
        thread.start();
    }

    static Keyboard ofConsole(NonBlockingReader reader, Device.Listener listener) {
        return new Keyboard(() -> WindowsConsole.readMarkingPastes(reader), listener);
    }

    /**
     * Starts a keyboard that reads standard input directly, since JLine's reader wakes ten times a second on Unix. It
     * uses a channel, whose read an interrupt can end; a blocked stream would delay the JVM's exit by 300 ms.
     */
    static Keyboard ofStandardInput(Device.Listener listener) {
        FileChannel channel = new FileInputStream(FileDescriptor.in).getChannel();
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_SIZE);
        InputBytes bytes = new InputBytes();
        return new Keyboard(
                () -> channel.read(buffer.clear()) == END_OF_INPUT
                        ? Optional.empty()
                        : Optional.of(bytes.decode(buffer.flip())),
                listener);
    }

    private void relay(Source source, Device.Listener listener) {
        try {
            for (Optional<String> text = read(source); text.isPresent(); text = read(source)) {
                if (released) {
                    lastRead.complete(text.get());
                    return;
                }
                text.filter(characters -> !characters.isEmpty()).ifPresent(listener::received);
            }
            listener.ended();
        } catch (IOException terminalGone) {
            listener.ended();
        } finally {
            lastRead.complete("");
        }
    }

    private static Optional<String> read(Source source) throws IOException {
        try {
            return source.read();
        } catch (IOException failure) {
            if (!JobControl.awaitEndOfStop()) {
                throw failure;
            }
            return Optional.of("");
        }
    }

    /**
     * Stops listening without closing standard input, as {@link #stop} would. A read is already under way, so the returned
     * supplier waits for that read and gives its text.
     */
    Supplier<String> release() {
        released = true;
        return lastRead::join;
    }

    void stop() {
        if (!released) {
            thread.interrupt();
        }
    }
}

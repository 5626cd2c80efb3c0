package hunch.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import org.jline.utils.NonBlockingReader;

/** The thread that waits for what the terminal sends. It wakes only when there is something to read. */
final class Keyboard {
    private static final int END_OF_INPUT = -1;

    /** Waits for characters, and returns how many it read. JLine returns a negative count when it woke for nothing. */
    private interface Source {
        int read(char[] buffer) throws IOException;
    }

    private final Thread thread;

    private Keyboard(Source source, Device.Listener listener) {
        thread = new Thread(() -> relay(source, listener), "keyboard");
        thread.setDaemon(true);
        thread.start();
    }

    /** The plain read of JLine's Windows reader gives one character at a time, and U+FFFE when it woke for nothing. */
    static Keyboard ofConsole(NonBlockingReader reader, Device.Listener listener) {
        return new Keyboard(reader::readBuffered, listener);
    }

    /** JLine's reader wakes ten times a second on Unix, so standard input is read directly. */
    static Keyboard ofStandardInput(Device.Listener listener) {
        return new Keyboard(new InputStreamReader(new InterruptibleInput(), StandardCharsets.UTF_8)::read, listener);
    }

    private static void relay(Source source, Device.Listener listener) {
        char[] buffer = new char[4096];
        try {
            for (int count = source.read(buffer); count != END_OF_INPUT; count = source.read(buffer)) {
                if (count > 0) {
                    listener.received(new String(buffer, 0, count));
                }
            }
            listener.ended();
        } catch (IOException terminalGone) {
            listener.ended();
        }
    }

    void stop() {
        thread.interrupt();
    }

    /** A read that an interrupt can end. One that is left waiting holds up the JVM's exit by 300 ms. */
    private static final class InterruptibleInput extends InputStream {
        private final FileChannel channel = new FileInputStream(FileDescriptor.in).getChannel();

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            return channel.read(ByteBuffer.wrap(bytes, offset, length));
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }
    }
}

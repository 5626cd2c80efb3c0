package hunch.tui.terminal;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;

/** The thread that waits for what the terminal sends. It wakes only when there is something to read. */
final class Keyboard {
    private final Thread thread;

    private Keyboard(Reader reader, Device.Listener listener) {
        thread = new Thread(() -> relay(reader, listener), "keyboard");
        thread.setDaemon(true);
    }

    static Keyboard of(Reader reader, Device.Listener listener) {
        Keyboard keyboard = new Keyboard(reader, listener);
        keyboard.thread.start();
        return keyboard;
    }

    /** JLine's reader wakes ten times a second on Unix, so standard input is read directly. */
    static Keyboard ofStandardInput(Device.Listener listener) {
        return of(new InputStreamReader(new InterruptibleInput(), StandardCharsets.UTF_8), listener);
    }

    private static void relay(Reader reader, Device.Listener listener) {
        char[] buffer = new char[4096];
        try {
            for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
                listener.received(new String(buffer, 0, count));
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

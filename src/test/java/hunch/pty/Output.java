package hunch.pty;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * What a process writes to its terminal, stamped on arrival so that the time taken to emulate it counts for nothing.
 */
final class Output {
    /** The last piece has no text. */
    record Piece(String text, long arrivedAt) {
        boolean isLast() {
            return text.isEmpty();
        }
    }

    private final BlockingQueue<Piece> pieces = new LinkedBlockingQueue<>();

    Output(InputStream stream) {
        Thread thread = new Thread(() -> collect(stream), "terminal output");
        thread.setDaemon(true);
        thread.start();
    }

    /** Empty when nothing has come by the deadline, which is a reading of {@link System#nanoTime}. */
    Optional<Piece> next(long deadline) {
        try {
            return Optional.ofNullable(pieces.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private void collect(InputStream stream) {
        Reader reader = new InputStreamReader(stream, StandardCharsets.UTF_8);
        char[] buffer = new char[8192];
        try {
            for (int count = reader.read(buffer); count > 0; count = reader.read(buffer)) {
                add(new String(buffer, 0, count));
            }
            add("");
        } catch (IOException closed) {
            add("");
        }
    }

    private void add(String text) {
        pieces.add(new Piece(text, System.nanoTime()));
    }
}

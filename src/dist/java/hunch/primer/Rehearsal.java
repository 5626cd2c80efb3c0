package hunch.primer;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;

/**
 * Plays the real program on a pseudo-terminal that nobody sees, so that it loads the classes that ordinary play needs.
 */
final class Rehearsal {
    /** Opens a round of Mastermind whose secret is 3632. */
    static final List<String> ARGUMENTS = List.of("play", "2VZB-ESHD-Y050");

    private static final String UP = "\033[A";
    private static final String DOWN = "\033[B";
    private static final String HINT = "\033OR";
    private static final String ESC = "\033";

    /**
     * The bursts of keys to type, a line for each visit. They win and review the first round; open Today and give up its
     * first round; play Number Guessing; throw the dice; and leave and continue a round of Mastermind. A key that no longer
     * fits its screen only leaves a few classes out of the archive.
     */
    private static final List<String> KEYS = Stream.of(
                    List.of("?", ESC, "1144\r", HINT, HINT, HINT, "3632\r", "r", DOWN, "\t", ESC, ESC),
                    List.of("\r", "\r", HINT, "5\r", "n", "\t\r", ESC, ESC),
                    List.of(DOWN, "\r", "50\r", HINT, "n", "\t\r", " ", ESC),
                    List.of(DOWN, DOWN, "\r", " ", "\r", " ", ESC),
                    List.of(UP, "\r", "1234\r", ESC, "\r"))
            .flatMap(List::stream)
            .toList();

    private static final long START_SECONDS = 60;
    private static final long ANSWER_MILLIS = 1000;
    private static final long QUIET_MILLIS = 150;
    /** The most frames to wait for after a burst of keys, since an animation never stops drawing. */
    private static final int MOST_FRAMES = 15;

    private final Semaphore frames = new Semaphore(0);

    private Rehearsal() {}

    /**
     * Starts {@code run}, types each burst of keys once the screen has reacted to the last, and then ends the process.
     */
    static void play(ProcessBuilder run) throws IOException, InterruptedException {
        try (JniNativePty pty = (JniNativePty) new JniTerminalProvider().open(new Attributes(), Size.of(80, 24))) {
            Rehearsal rehearsal = new Rehearsal();
            File device = new File(pty.getName());
            Process process = run.redirectInput(device).redirectOutput(device).start();
            try {
                rehearsal.watch(pty.getMasterInput(), process);
                rehearsal.type(pty.getMasterOutput());
            } finally {
                // End the process with a signal that it can handle, since the JVM writes the archive as it exits.
                process.destroy();
                Primer.succeeds(process);
            }
        }
    }

    private void watch(InputStream screen, Process process) {
        process.onExit().thenRun(frames::release);
        Thread reader = new Thread(() -> {
            byte[] frame = new byte[1 << 16];
            try {
                while (screen.read(frame) >= 0) {
                    frames.release();
                }
            } catch (IOException closed) {
                frames.release();
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    private void type(OutputStream keyboard) throws IOException, InterruptedException {
        frames.tryAcquire(START_SECONDS, TimeUnit.SECONDS);
        awaitAnswer();
        for (String burst : KEYS) {
            keyboard.write(burst.getBytes(StandardCharsets.US_ASCII));
            keyboard.flush();
            awaitAnswer();
        }
    }

    private void awaitAnswer() throws InterruptedException {
        long patience = ANSWER_MILLIS;
        for (int seen = 0; seen < MOST_FRAMES && frames.tryAcquire(patience, TimeUnit.MILLISECONDS); seen++) {
            frames.drainPermits();
            patience = QUIET_MILLIS;
        }
    }
}

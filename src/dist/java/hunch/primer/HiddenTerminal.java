package hunch.primer;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;

/** A pseudo-terminal of its own, so that a run takes the full-screen path and leaves the player's terminal alone. */
final class HiddenTerminal {
    private static final long START_SECONDS = 60;
    private static final long ANSWER_MILLIS = 1000;
    private static final long QUIET_MILLIS = 150;

    /** An animation never falls quiet. */
    private static final int MOST_FRAMES = 15;

    private final Semaphore frames = new Semaphore(0);

    private HiddenTerminal() {}

    /** Types each burst of keys once the screen has answered the one before, and then ends the run. */
    static void play(ProcessBuilder run, String... keys) throws IOException, InterruptedException {
        try (JniNativePty pty = (JniNativePty) new JniTerminalProvider().open(new Attributes(), Size.of(80, 24))) {
            HiddenTerminal terminal = new HiddenTerminal();
            File device = new File(pty.getName());
            Process process = run.redirectInput(device).redirectOutput(device).start();
            try {
                terminal.watch(pty.getMasterInput(), process);
                terminal.type(pty.getMasterOutput(), keys);
            } finally {
                // A polite signal, so that the way out is rehearsed too.
                process.destroy();
                Jvm.succeeds(process);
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

    private void type(OutputStream keyboard, String... keys) throws IOException, InterruptedException {
        frames.tryAcquire(START_SECONDS, TimeUnit.SECONDS);
        awaitAnswer();
        for (String burst : keys) {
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

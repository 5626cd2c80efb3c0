package hunch.terminal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/**
 * Handles Ctrl-Z on Unix. It lets the program restore the terminal before the process stops, and keeps the program off
 * the terminal until it is in the foreground again. A job that touches the terminal from the background is stopped
 * again, even while exiting.
 */
public final class JobControl {
    private static final String STOP_SIGNAL = "TSTP";
    private static final String BACKGROUND_READ_SIGNAL = "TTIN";

    /**
     * The shell script that stops the process group, since Java cannot send that signal. The shell stops with the rest
     * of the job, gets past the second {@code stty} only in the foreground, and dies of any signal that ends the job.
     */
    private static final String STOP_SCRIPT = "found=$(stty -g); kill -s TSTP 0; stty \"$found\"; exit 0";

    /**
     * True if the process was stopped since the last failed read. Static, because signals belong to the whole process.
     * Guarded by the class's lock.
     */
    private static boolean stoppedSinceLastFailure;

    private final Runnable onStopSignal;

    JobControl(Runnable onStopSignal) {
        this.onStopSignal = onStopSignal;
        Signals.register(STOP_SIGNAL, onStopSignal);
    }

    /**
     * Handles Ctrl-Z for a program that reads lines: calls {@code pause} before the process stops, and runs the
     * {@code Runnable} that it returned after {@code fg}.
     */
    public static void aroundStops(Supplier<Runnable> pause) {
        if (!OSUtils.IS_WINDOWS) {
            Signals.register(STOP_SIGNAL, () -> {
                Runnable resume = pause.get();
                if (stopProcessGroup()) {
                    aroundStops(pause);
                    resume.run();
                }
            });
        }
    }

    /** Wraps {@code input} so that a read that fails because the process was stopped is retried in the foreground. */
    public static InputStream outlastingStops(InputStream input) {
        return new FilterInputStream(input) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                try {
                    return in.read(bytes, offset, length);
                } catch (IOException failure) {
                    if (!awaitEndOfStop()) {
                        throw failure;
                    }
                    return read(bytes, offset, length);
                }
            }
        };
    }

    /**
     * Waits until any current stop is over. Returns whether the process was stopped since the last call, which would
     * explain a failed read.
     */
    static synchronized boolean awaitEndOfStop() {
        boolean stopped = stoppedSinceLastFailure;
        stoppedSinceLastFailure = false;
        return stopped;
    }

    /**
     * Stops the process until it is continued. Returns false if it was woken only to be ended, as by {@code kill %1}.
     */
    boolean stopUntilContinued() {
        boolean isStillPlaying = stopProcessGroup();
        Signals.register(STOP_SIGNAL, onStopSignal);
        return isStillPlaying;
    }

    private static synchronized boolean stopProcessGroup() {
        stoppedSinceLastFailure = true;
        Signals.registerDefault(STOP_SIGNAL);
        // A pending read resumes when the process wakes. In the background it would stop the process again; with this
        // signal ignored, it fails instead.
        ignore(BACKGROUND_READ_SIGNAL);
        try {
            ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", STOP_SCRIPT);
            if (shell.redirectInput(ProcessBuilder.Redirect.INHERIT).start().waitFor() != 0) {
                return false;
            }
        } catch (IOException noShell) {
            // Without a shell there is no job control either, and play goes on.
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Signals.registerDefault(BACKGROUND_READ_SIGNAL);
        return true;
    }

    /**
     * Makes the process ignore {@code signal}. Uses reflection, because JLine has no call for this and naming the JDK's
     * class causes a compiler warning that cannot be suppressed.
     */
    private static void ignore(String signal) {
        try {
            Signals.unregister(
                    signal,
                    Class.forName("sun.misc.SignalHandler").getField("SIG_IGN").get(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("SignalHandler.SIG_IGN", e);
        }
    }
}

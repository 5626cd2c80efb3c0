package hunch.terminal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/**
 * Lets the program put things in order before Ctrl-Z stops it, and keeps it off the terminal until it is in the
 * foreground again. A job that touches the terminal from the background is stopped anew, even on its way out.
 */
public final class JobControl {
    private static final String STOP_SIGNAL = "TSTP";
    private static final String BACKGROUND_READ_SIGNAL = "TTIN";

    /**
     * Java cannot send a signal, so a shell does. It stops with the rest of the job, gets past the second stty only in
     * the foreground, and dies of whatever signal is sent to end the job.
     */
    private static final String STOP_SCRIPT = "found=$(stty -g); kill -s TSTP 0; stty \"$found\"; exit 0";

    /** Signals belong to the whole process, and so does this. Guarded by the class. */
    private static boolean stoppedSinceLastFailure;

    private final Runnable onStopSignal;

    JobControl(Runnable onStopSignal) {
        this.onStopSignal = onStopSignal;
        Signals.register(STOP_SIGNAL, onStopSignal);
    }

    /** For a program that reads lines: Ctrl-Z calls {@code pause}, and {@code fg} calls what that returned. */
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

    /** Input whose reads wait for the foreground after a stop, where they would otherwise fail. */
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

    /** Whether a stop explains a read that has failed. If so, it is over by the time this returns. */
    static synchronized boolean awaitEndOfStop() {
        boolean stopped = stoppedSinceLastFailure;
        stoppedSinceLastFailure = false;
        return stopped;
    }

    /** False when the job was woken only to be ended, as {@code kill %1} does. */
    boolean stopUntilContinued() {
        boolean goesOn = stopProcessGroup();
        Signals.register(STOP_SIGNAL, onStopSignal);
        return goesOn;
    }

    private static synchronized boolean stopProcessGroup() {
        stoppedSinceLastFailure = true;
        Signals.registerDefault(STOP_SIGNAL);
        // The read that is under way resumes on waking. With this signal ignored it fails, and stops nothing.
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

    /** JLine has no call for this, and naming the JDK's class is a compiler warning that cannot be suppressed. */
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

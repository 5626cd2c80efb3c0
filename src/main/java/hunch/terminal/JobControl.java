package hunch.terminal;

import java.io.IOException;
import java.util.function.Supplier;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/** Lets the program put things in order before Ctrl-Z stops it. */
public final class JobControl {
    private static final String STOP_SIGNAL = "TSTP";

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
                stopProcessGroup();
                aroundStops(pause);
                resume.run();
            });
        }
    }

    void stopUntilContinued() {
        stopProcessGroup();
        Signals.register(STOP_SIGNAL, onStopSignal);
    }

    /** Java cannot send a signal, so a shell does. It stops with the rest of the job, and exits after {@code fg}. */
    private static void stopProcessGroup() {
        Signals.registerDefault(STOP_SIGNAL);
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s " + STOP_SIGNAL + " 0")
                    .start()
                    .waitFor();
        } catch (IOException noShell) {
            // Without a shell there is no job control either, and play goes on.
            return;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

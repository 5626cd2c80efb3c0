package hunch.ui.screens.start;

import com.googlecode.lanterna.bundle.LanternaThemes;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.terminal.Device;
import hunch.terminal.SystemDevice;
import hunch.ui.EventLoop;
import hunch.ui.screens.GameView;
import hunch.ui.style.Appearance;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs the screens on a terminal, and restores the terminal however the program ends. */
public final class FullScreen {
    private FullScreen() {}

    /** Starts opening the terminal and Lanterna on other threads, so that this one can read the player's files. */
    public static Supplier<Optional<Device>> startOpening() {
        inBackground(LanternaThemes::getDefaultTheme);
        return CompletableFuture.supplyAsync(SystemDevice::open, FullScreen::inBackground)::join;
    }

    /** Runs the screens until the player quits. If they ask for plain mode instead, returns the first text that they type. */
    public static Optional<Supplier<String>> run(
            Device device, Appearance appearance, PlaySession session, List<GameView<?>> views, Request request) {
        // A signal ends the JVM without unwinding this thread, so a shutdown hook closes the device too.
        Runtime.getRuntime().addShutdownHook(new Thread(device::close));
        try (device) {
            EventLoop loop = new EventLoop(
                    device, appearance, FullScreen::inBackground, System::nanoTime, session.store()::takeNotices);
            new AllRoutes(loop.navigator(), session, views).enter(request);
            loop.start();
            loop.navigator().workInBackground(session.store().history()::load);
            loop.run();
            return loop.navigator().wantsPlainMode() ? Optional.of(device.releaseInput()) : Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "background");
        thread.setDaemon(true);
        thread.start();
    }
}

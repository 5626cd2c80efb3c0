package hunch.tui;

import com.googlecode.lanterna.TextCharacter;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.terminal.Device;
import hunch.terminal.SystemDevice;
import hunch.tui.screen.GameView;
import hunch.tui.screen.Lobby;
import hunch.tui.window.EventLoop;
import hunch.tui.window.Look;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs the screens on a terminal, and gives it back as it was found however they end. */
public final class FullScreen {
    private FullScreen() {}

    /** Starts opening the terminal on another core, so that this thread can read the player's files meanwhile. */
    public static Supplier<Optional<Device>> startOpening() {
        CompletableFuture<Optional<Device>> device =
                CompletableFuture.supplyAsync(SystemDevice::open, FullScreen::inBackground);
        return () -> {
            // The wait that is left goes into loading what Lanterna needs for its first cell.
            TextCharacter.DEFAULT_CHARACTER.isDoubleWidth();
            return device.join();
        };
    }

    public static void run(Device device, Look look, PlaySession session, List<GameView<?>> views, Request request) {
        // A signal ends the JVM without unwinding this thread.
        Runtime.getRuntime().addShutdownHook(new Thread(device::close));
        try (device) {
            EventLoop loop =
                    new EventLoop(device, look, FullScreen::inBackground, System::nanoTime, session::takeNotices);
            new Lobby(loop.desk(), session, views).enter(request);
            loop.start();
            inBackground(session::warmUp);
            loop.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "background");
        thread.setDaemon(true);
        thread.start();
    }
}

package hunch.tui;

import hunch.play.Request;
import hunch.play.Sitting;
import hunch.tui.screen.GameView;
import hunch.tui.screen.Lobby;
import hunch.tui.terminal.Device;
import hunch.tui.window.EventLoop;
import hunch.tui.window.Look;
import java.util.List;

/** Runs the screens on a terminal, and gives it back as it was found however they end. */
public final class FullScreen {
    private FullScreen() {}

    public static void run(Device device, Look look, Sitting sitting, List<GameView<?>> views, Request request) {
        // A signal ends the JVM without unwinding this thread.
        Runtime.getRuntime().addShutdownHook(new Thread(device::close));
        try (device) {
            EventLoop loop = new EventLoop(
                    device, look, FullScreen::inBackground, System::nanoTime, sitting.store()::takeNotices);
            new Lobby(loop.desk(), sitting, views).enter(request);
            loop.start();
            loop.run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void inBackground(Runnable job) {
        Thread thread = new Thread(job, "coach");
        thread.setDaemon(true);
        thread.start();
    }
}

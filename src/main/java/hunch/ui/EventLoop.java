package hunch.ui;

import static hunch.ui.widgets.Layouts.column;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.DefaultWindowManager;
import com.googlecode.lanterna.gui2.MultiWindowTextGUI;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.screen.TerminalScreen;
import hunch.base.Message;
import hunch.terminal.Device;
import hunch.terminal.DeviceTerminal;
import hunch.terminal.InputDecoder;
import hunch.ui.style.Appearance;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The loop of the one thread that draws. Keys, resizes and finished jobs arrive in one queue, and the loop blocks until
 * an event comes or the top window is due for a new frame. Lanterna's own loop would poll.
 */
public final class EventLoop {
    private static final long FOREVER = Long.MAX_VALUE;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final InputDecoder decoder = new InputDecoder(this::handle);
    private final RepeatGuard guard = new RepeatGuard();
    private final Device device;
    private final DeviceTerminal terminal;
    private final MultiWindowTextGUI gui;
    private final Navigator navigator;
    private final Supplier<List<Message>> notices;
    private long lastReceivedAt;
    private boolean frameIsStale = true;

    /** True while a text is shown on the normal screen. No frame is drawn until a key ends that. */
    private boolean onNormalScreen;

    /** Creates the loop. It fetches {@code notices} before each frame, and shows each in a dialog. */
    public EventLoop(
            Device device,
            Appearance appearance,
            Executor workers,
            LongSupplier nanos,
            Supplier<List<Message>> notices) {
        this.device = device;
        this.notices = notices;
        this.terminal =
                new DeviceTerminal(device, text -> appearance.palette().glyphs().show(text));
        this.gui = openGui(terminal);
        // A job starts from the queue, so that none competes with the first frame for the processor.
        Executor queued = job -> events.add(() -> workers.execute(job));
        this.navigator =
                new Navigator(gui, appearance, new Navigator.Services(queued, events::add, this::handOver, nanos));
    }

    private static MultiWindowTextGUI openGui(DeviceTerminal terminal) {
        try {
            TerminalScreen screen = new TerminalScreen(terminal);
            screen.startScreen();
            return new MultiWindowTextGUI(screen, new DefaultWindowManager(), column()) {
                /** Does nothing, because Lanterna would let a click beside a dialog reach the window beneath. */
                @Override
                protected synchronized void ifMouseDownPossiblyChangeActiveWindow(KeyStroke stroke) {}
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Navigator navigator() {
        return navigator;
    }

    /** Draws the first frame and then starts listening for input, which is slower to set up. */
    public void start() {
        device.takeOver();
        TerminalSize size = measure();
        drawFrame();
        Inbox inbox = new Inbox();
        device.listen(inbox);
        if (!device.size().equals(size)) {
            inbox.resized();
        }
    }

    boolean running() {
        return !navigator.isEmpty();
    }

    public void run() throws InterruptedException {
        while (running()) {
            Runnable event = events.poll(millisToWait(), TimeUnit.MILLISECONDS);
            if (event != null) {
                event.run();
            }
            catchUp();
        }
    }

    /** Handles every queued event, then draws one frame. */
    void catchUp() {
        for (Runnable event = events.poll(); event != null && running(); event = events.poll()) {
            event.run();
        }
        if (decoderMillisLeft() <= 0) {
            decoder.timeIsUp();
        }

        drawFrame();
    }

    /** Returns how long the loop may sleep if no event arrives. */
    long millisToWait() {
        return Math.min(onNormalScreen ? FOREVER : navigator.top().millisToNextFrame(), decoderMillisLeft());
    }

    private long decoderMillisLeft() {
        OptionalInt patience = decoder.patienceMillis();
        return patience.isPresent() ? lastReceivedAt + patience.getAsInt() - navigator.nowMillis() : FOREVER;
    }

    private void drawFrame() {
        if (onNormalScreen) {
            return;
        }
        navigator.updateSight(true);
        if (!running()) {
            return;
        }
        navigator.top().tick();
        // A window that comes into sight may read files, and so bring up a notice that then covers it.
        for (Message notice : notices.get()) {
            navigator.open(Dialog.notice(navigator, Message.of("notice.title"), List.of(notice)));
        }
        navigator.updateSight(true);
        navigator.prepareFrame();
        try {
            gui.updateScreen();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        frameIsStale = false;
    }

    private void handle(KeyStroke stroke) {
        if (onNormalScreen && !stroke.isCtrlDown()) {
            // The click or the held Enter that opened the text must not close it.
            boolean repeats = guard.drops(
                    stroke,
                    lastReceivedAt,
                    stroke.getKeyType() == KeyType.Enter
                            || Character.valueOf(' ').equals(stroke.getCharacter()));
            if (!repeats && !(stroke instanceof MouseAction)) {
                takeOverAgain();
            }
        } else if (!stroke.isCtrlDown()) {
            if (running()
                    && !guard.drops(
                            stroke, lastReceivedAt, navigator.top().bindings().actsOnce(stroke))) {
                deliver(stroke);
            }
        } else if (stroke.getCharacter() == 'c') {
            navigator.quit();
        } else if (stroke.getCharacter() == 'z') {
            suspend();
        } else {
            refresh();
        }
    }

    private void deliver(KeyStroke stroke) {
        if (stroke instanceof MouseAction && frameIsStale) {
            // A click finds its component by where the last frame put it.
            drawFrame();
        }

        gui.setActiveWindow(navigator.top());
        gui.handleInput(stroke);
        frameIsStale = true;
        navigator.updateSight(true);
    }

    /** Copies {@code text}, and prints it where the mouse can select it, since some terminals ignore the copy request. */
    private void handOver(String text) {
        terminal.copy(text);
        Appearance appearance = navigator.appearance();
        String page = "\n" + text + "\n\n" + appearance.words().say("share.back") + "\n";
        device.printOnNormalScreen(appearance.palette().glyphs().show(page));
        onNormalScreen = true;
        navigator.updateSight(false);
    }

    private void takeOverAgain() {
        onNormalScreen = false;
        device.takeOver();
        refresh();
    }

    private void suspend() {
        if (onNormalScreen) {
            takeOverAgain();
        }
        navigator.updateSight(false);
        device.suspend();
        refresh();
    }

    /** Makes the next frame redraw every cell, in case something else has written to the terminal. */
    private void refresh() {
        measure();
        gui.getScreen().clear();
        frameIsStale = true;
        navigator.updateSight(!onNormalScreen);
    }

    private TerminalSize measure() {
        try {
            // Asking the terminal for its size is what tells Lanterna's screen of a new one.
            TerminalSize size = terminal.getTerminalSize();
            navigator.resize(size);
            return size;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Queues the device's events, so that they are handled on the loop's thread. */
    private final class Inbox implements Device.Listener {
        @Override
        public void received(String characters) {
            // Timed on arrival, so that a slow frame cannot make two presses look like a held key.
            long at = navigator.nowMillis();
            events.add(() -> {
                if (decoder.patienceMillis().orElse(Integer.MAX_VALUE) < at - lastReceivedAt) {
                    decoder.timeIsUp();
                }
                lastReceivedAt = at;
                characters.chars().forEach(letter -> decoder.feed((char) letter));
            });
        }

        /** Redraws even at an unchanged size, because a terminal that shrank and grew back has lost text. */
        @Override
        public void resized() {
            events.add(EventLoop.this::refresh);
        }

        @Override
        public void suspendAsked() {
            events.add(EventLoop.this::suspend);
        }

        @Override
        public void continued() {
            events.add(EventLoop.this::takeOverAgain);
        }

        @Override
        public void ended() {
            events.add(navigator::quit);
        }
    }
}

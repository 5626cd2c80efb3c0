package hunch.tui.window;

import com.googlecode.lanterna.TerminalSize;
import hunch.core.Message;
import hunch.terminal.Device;
import hunch.terminal.Input;
import hunch.terminal.InputDecoder;
import hunch.tui.draw.Sheet;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The one thread that draws. Keys, resizes and finished jobs all arrive in one queue, and the loop blocks on it until
 * something comes or the page in sight next changes by itself.
 */
public final class EventLoop {
    private static final long FOREVER = Long.MAX_VALUE;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final InputDecoder decoder = new InputDecoder(this::handle);
    private final Device device;
    private final Windows windows;
    private final Desk desk;
    private final Layout layout;
    private final Supplier<List<Message>> notices;
    private TerminalSize size;
    private long lastReceivedAt;

    /** The notices are fetched after each event, and shown in a dialog. */
    public EventLoop(Device device, Look look, Executor workers, LongSupplier nanos, Supplier<List<Message>> notices) {
        this.device = device;
        this.notices = notices;
        this.size = device.size();
        this.windows = new Windows(device);
        this.desk = new Desk(look, new Desk.Services(workers, () -> events.add(() -> {}), windows::copy, nanos));
        this.layout = new Layout(desk);
    }

    public Desk desk() {
        return desk;
    }

    /** Shows the first frame, and only then starts listening, which is slower to set up. */
    public void start() {
        device.takeOver();
        settlePages();
        windows.showFirst(frame(), desk.look().theme());
        Inbox inbox = new Inbox();
        device.listen(inbox);
        if (!device.size().equals(size)) {
            inbox.resized();
        }
    }

    public boolean running() {
        return !desk.pages().isEmpty();
    }

    public void run() throws InterruptedException {
        // Builds the GUI while the player is still looking at the first frame.
        catchUp();
        while (running()) {
            Runnable event = events.poll(millisToWait(), TimeUnit.MILLISECONDS);
            if (event != null) {
                event.run();
            }
            catchUp();
        }
    }

    /** Handles all that has come so far, then draws one frame. */
    public void catchUp() {
        for (Runnable event = events.poll(); event != null && running(); event = events.poll()) {
            event.run();
        }
        if (decoderMillisLeft() <= 0) {
            decoder.timeIsUp();
        }
        settlePages();
        if (running()) {
            windows.show(desk.pages(), frame(), desk.look().theme());
        }
    }

    /** Lays out the frame as it stands now. */
    public Sheet frame() {
        return layout.draw(size);
    }

    /** How long the loop would sleep if nothing came. */
    public long millisToWait() {
        long frame = Layout.fits(size) ? desk.top().millisToNextFrame().orElse(FOREVER) : FOREVER;
        return Math.min(frame, decoderMillisLeft());
    }

    private long decoderMillisLeft() {
        OptionalInt patience = decoder.patienceMillis();
        return patience.isPresent() ? lastReceivedAt + patience.getAsInt() - desk.nowMillis() : FOREVER;
    }

    /** A page that comes into sight may read files, and so bring up a notice that then covers it. */
    private void settlePages() {
        desk.updateSight(Layout.fits(size));
        if (running()) {
            for (Message notice : notices.get()) {
                desk.open(Dialog.notice(desk, Message.of("notice.title"), List.of(notice)));
            }
            desk.updateSight(Layout.fits(size));
        }
    }

    private void handle(Input input) {
        if (!running()) {
            return;
        }
        if (input == Input.Key.INTERRUPT) {
            desk.quit();
        } else if (input == Input.Key.SUSPEND) {
            suspend();
        } else if (input == Input.Key.REDRAW) {
            windows.forget();
        } else if (Layout.fits(size)) {
            deliver(input);
        } else if (Shortcut.QUIT.read(input).isPresent()) {
            desk.quit();
        }
        desk.updateSight(Layout.fits(size));
    }

    private void deliver(Input input) {
        desk.top().beforeInput();
        if (input instanceof Input.Click click) {
            frame().clickAt(click.column(), click.row()).ifPresent(Runnable::run);
        } else if (input instanceof Input.Paste paste) {
            type(paste.text());
        } else {
            press(input, false);
        }
    }

    private void press(Input input, boolean pasted) {
        if (!desk.bindings().dispatch(input, pasted) && input instanceof Input.Typed typed) {
            desk.top().unbound(typed.letter());
        }
    }

    private void type(String pasted) {
        Page page = desk.top();
        for (char letter : pasted.replace("\r\n", "\n").toCharArray()) {
            boolean lineEnd = letter == '\n' || letter == '\r';
            if (page.equals(desk.top()) && (lineEnd || !Character.isISOControl(letter))) {
                press(lineEnd ? Input.Key.ENTER : new Input.Typed(letter), true);
            }
        }
    }

    private void suspend() {
        desk.updateSight(false);
        device.suspend();
        refresh();
    }

    private void refresh() {
        size = device.size();
        windows.forget();
    }

    /** Moves what the device reports onto the loop's thread. */
    private final class Inbox implements Device.Listener {
        @Override
        public void received(String characters) {
            events.add(() -> {
                characters.chars().forEach(letter -> decoder.feed((char) letter));
                lastReceivedAt = desk.nowMillis();
            });
        }

        @Override
        public void resized() {
            events.add(() -> {
                // A terminal that shrank and grew back has lost text, though its size is the same.
                refresh();
                desk.updateSight(Layout.fits(size));
            });
        }

        @Override
        public void suspendAsked() {
            events.add(EventLoop.this::suspend);
        }

        @Override
        public void continued() {
            events.add(() -> {
                device.takeOver();
                refresh();
            });
        }

        @Override
        public void ended() {
            events.add(desk::quit);
        }
    }
}

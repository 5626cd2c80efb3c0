package hunch.ui;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.WindowBasedTextGUI;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.ui.style.Appearance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The stack of open windows, and the services that they share. The top window receives the keys. */
public final class Navigator {
    /** The largest size of a screen. On a larger terminal the screen is centred. */
    private static final TerminalSize LARGEST = new TerminalSize(160, 50);

    /**
     * The services that the event loop provides to windows.
     *
     * @param drawingThread takes work from any thread, and draws a frame after it
     * @param handOver copies a text to the clipboard, and shows it where the player can select it
     * @param nanos a monotonic clock
     */
    record Services(Executor workers, Executor drawingThread, Consumer<String> handOver, LongSupplier nanos) {}

    private final WindowBasedTextGUI gui;
    private final Appearance appearance;
    private final Services services;
    private final List<HunchWindow> stack = new ArrayList<>();
    private final SizeNotice sizeNotice = new SizeNotice(this);
    private Optional<HunchWindow> inSight = Optional.empty();
    private boolean wantsPlainMode;
    private TerminalSize size = SizeNotice.SMALLEST;

    Navigator(WindowBasedTextGUI gui, Appearance appearance, Services services) {
        this.gui = gui;
        this.appearance = appearance;
        this.services = services;
        gui.addWindow(sizeNotice);
    }

    public Appearance appearance() {
        return appearance;
    }

    public TerminalSize size() {
        return size;
    }

    long nowMillis() {
        return TimeUnit.NANOSECONDS.toMillis(services.nanos().getAsLong());
    }

    /** Starts work that no window waits for. A failure in it still ends the program with its message. */
    public void workInBackground(Supplier<?> work) {
        new Job<>(progress -> work.get(), done -> {}, services);
    }

    /** Copies {@code lines} to the clipboard, and prints them on the normal screen until a key is pressed. */
    public void handOver(List<Message> lines) {
        services.handOver().accept(lines.stream().map(appearance.words()::say).collect(Collectors.joining("\n")));
    }

    public void open(HunchWindow window) {
        stack.add(window);
        gui.addWindow(window);
    }

    /** Closes the top window. */
    public void back() {
        HunchWindow window = stack.remove(stack.size() - 1);
        if (inSight.equals(Optional.of(window))) {
            updateSight(false);
        }
        window.cancelJobs();
        window.close();
    }

    /** Opens a window in the place of the top one. */
    public void replace(HunchWindow window) {
        back();
        open(window);
    }

    /** Closes every window but the first. */
    public void home() {
        while (canGoBack()) {
            back();
        }
    }

    /** Closes every window, which saves the round, and asks for the plain menu instead. */
    void leaveForPlainMode() {
        wantsPlainMode = true;
        quit();
    }

    public boolean wantsPlainMode() {
        return wantsPlainMode;
    }

    public void quit() {
        while (!stack.isEmpty()) {
            back();
        }
    }

    /** Returns the window that receives the keys: the top one, or the size notice if the terminal is too small. */
    HunchWindow top() {
        return SizeNotice.fits(size) ? Lists.last(stack) : sizeNotice;
    }

    boolean canGoBack() {
        return stack.size() > 1;
    }

    public boolean isOnTop(HunchWindow window) {
        return !stack.isEmpty() && window.equals(top());
    }

    boolean isEmpty() {
        return stack.isEmpty();
    }

    Services services() {
        return services;
    }

    void resize(TerminalSize newSize) {
        size = newSize;
    }

    /** Tells windows when they come into sight or leave it, which starts and stops a round's timer. */
    void updateSight(boolean terminalIsOurs) {
        Optional<HunchWindow> now = terminalIsOurs && !stack.isEmpty() ? Optional.of(top()) : Optional.empty();
        if (!now.equals(inSight)) {
            inSight.ifPresent(window -> window.inSight(false));
            inSight = now;
            now.ifPresent(window -> window.inSight(true));
        }
    }

    /** Lays out the top window and, if it is a dialog, the windows under it down to a screen. Hides the others. */
    void prepareFrame() {
        gui.setTheme(appearance.palette());
        TerminalSize room = size.min(LARGEST);
        boolean visible = SizeNotice.fits(size);
        show(sizeNotice, !visible, room);
        for (int place = stack.size() - 1; place >= 0; place--) {
            show(stack.get(place), visible, room);
            visible &= stack.get(place) instanceof Dialog;
        }
        gui.setActiveWindow(top());
    }

    private void show(HunchWindow window, boolean visible, TerminalSize room) {
        window.setVisible(visible);
        if (visible) {
            window.prepare(room, isOnTop(window));
        }
    }

    /** Shows a notice on the top window. */
    public void tell(Message notice) {
        top().tell(notice);
    }
}

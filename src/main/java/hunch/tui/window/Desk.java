package hunch.tui.window;

import hunch.core.Lists;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The pile of open pages, and what every page may use. The top page has the keys. */
public final class Desk {
    /**
     * What the event loop lends to the pages.
     *
     * @param wake makes the loop draw a frame; may be called from any thread
     * @param nanos a monotonic clock
     */
    record Services(Executor workers, Runnable wake, Consumer<String> clipboard, LongSupplier nanos) {}

    private final Look look;
    private final Services services;
    private final List<Page> pages = new ArrayList<>();
    private Optional<Page> inSight = Optional.empty();

    Desk(Look look, Services services) {
        this.look = look;
        this.services = services;
    }

    public Look look() {
        return look;
    }

    public Translator words() {
        return look.words();
    }

    public long nowMillis() {
        return TimeUnit.NANOSECONDS.toMillis(services.nanos().getAsLong());
    }

    public void copy(String text) {
        services.clipboard().accept(text);
    }

    public void open(Page page) {
        pages.add(page);
    }

    public void openHelp(Page page) {
        page.help().ifPresent(text -> open(new HelpPage(this, page, text)));
    }

    /** Closes the top page. */
    public void back() {
        pages.remove(pages.size() - 1).closed();
    }

    public void replace(Page page) {
        back();
        open(page);
    }

    /** Closes every page but the first. */
    public void home() {
        while (pages.size() > 1) {
            back();
        }
    }

    public void quit() {
        while (!pages.isEmpty()) {
            back();
        }
    }

    List<Page> pages() {
        return pages;
    }

    Page top() {
        return Lists.last(pages);
    }

    /** Tells pages that they came into sight or left it, which is what starts and stops a round's timer. */
    void updateSight(boolean screenUsable) {
        Optional<Page> now = screenUsable && !pages.isEmpty() ? Optional.of(top()) : Optional.empty();
        if (!now.equals(inSight)) {
            inSight.ifPresent(page -> page.inSight(false));
            inSight = now;
            now.ifPresent(page -> page.inSight(true));
        }
    }

    /** The keys that work now. */
    public Bindings bindings() {
        return bindings(top());
    }

    /** The one table behind dispatch, the footer and the help. */
    public Bindings bindings(Page page) {
        Bindings keys = new Bindings(words());
        page.bind(keys);
        if (!page.takesLetters()) {
            page.help().ifPresent(text -> keys.on(Shortcut.HELP, "key.help", () -> openHelp(page)));
            keys.on(Shortcut.QUIT, "key.quit", this::quit);
        }
        return keys;
    }

    <T> Job<T> start(Supplier<T> work) {
        return new Job<>(work, services.workers(), services.wake());
    }
}

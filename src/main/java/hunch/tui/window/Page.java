package hunch.tui.window;

import hunch.core.Message;
import hunch.tui.draw.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** One screen. It holds what only the screen knows, such as a cursor, and draws itself anew for every frame. */
public abstract class Page {
    public static final int WIDTH = 80;

    /** The rows between the header and the footer. */
    public static final int HEIGHT = 21;

    protected final Desk desk;
    private final List<Job<?>> jobs = new ArrayList<>();

    protected Page(Desk desk) {
        this.desk = desk;
    }

    protected abstract Message title();

    /** What the header shows at its right. */
    protected Optional<Message> corner() {
        return Optional.empty();
    }

    protected abstract void draw(Canvas body);

    /** Lists the page's own keys that work now. Help and quit are added to every page. */
    protected abstract void bind(Bindings keys);

    /** What the help says about this page, above its keys; empty where there is no help. */
    protected Optional<Message> help() {
        return Optional.empty();
    }

    /** Whether the page beneath stays in sight around this one. */
    protected boolean isDialog() {
        return false;
    }

    /** Whether letters are text here, so that none of them is a shortcut. */
    protected boolean takesLetters() {
        return false;
    }

    /** Called whenever the page comes into the player's sight, or leaves it. */
    protected void inSight(boolean inSight) {}

    /** Called before any input is handled, wanted by a binding or not. */
    protected void beforeInput() {}

    /** Called for a character that no binding wanted. */
    protected void unbound(char letter) {}

    /** When the page next changes by itself; empty when it waits for a key. */
    protected OptionalLong millisToNextFrame() {
        return OptionalLong.empty();
    }

    protected final String say(String key, Object... details) {
        return desk.words().say(key, details);
    }

    protected final String say(Message message) {
        return desk.words().say(message);
    }

    /** Starts slow work beside the drawing thread. Closing the page cancels it. */
    protected final <T> Job<T> work(Supplier<T> work) {
        jobs.removeIf(Job::isOver);
        Job<T> job = desk.start(work);
        jobs.add(job);
        return job;
    }

    final void closed() {
        jobs.forEach(Job::cancel);
    }
}

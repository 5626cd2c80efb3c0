package hunch.ui;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.BasicWindow;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.TextGUIGraphics;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import hunch.base.Message;
import hunch.coach.Hint;
import hunch.terminal.Paste;
import hunch.ui.keys.Bindings;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The base class of screens and dialogs. A window holds its state in fields, lists its keys in one table, and arranges
 * its components anew for each frame, so that they follow the state, the language and the terminal's size.
 */
public abstract class HunchWindow extends BasicWindow {
    private static final int LONGEST_PASTE = 2000;

    protected final Navigator navigator;

    private final List<Job<?>> jobs = new ArrayList<>();
    private final List<Animation> animations = new ArrayList<>();
    private Optional<Message> notice = Optional.empty();
    private Optional<Message> previousNotice = Optional.empty();

    HunchWindow(Navigator navigator) {
        this.navigator = navigator;
        setHints(List.of(Hint.CENTERED, Hint.NO_DECORATIONS, Hint.NO_POST_RENDERING));
        setFixedSize(TerminalSize.ONE);
    }

    /** Sets the window's size and builds its components to fit {@code room}. */
    abstract void arrange(TerminalSize room);

    /** Adds the keys that work now to {@code keys}, the most important first. */
    protected abstract void bind(Bindings keys);

    /** Returns the component that has the focus. Its frame is highlighted, and it holds the terminal's cursor. */
    protected Optional<Interactable> focus() {
        return Optional.empty();
    }

    /** Called with true when this becomes the window that the player sees on top, and with false when that ends. */
    protected void inSight(boolean inSight) {}

    /** Updates state that changes with time. Called on the top window before each frame. */
    protected void tick() {}

    /** Returns the time until the window needs a new frame, or empty if only an event can change it. */
    protected OptionalLong millisToNextTick() {
        return OptionalLong.empty();
    }

    /** Returns the most characters that this window takes in one paste. */
    protected int longestPaste() {
        return LONGEST_PASTE;
    }

    /** Handles pasted text, stripped of surrounding space. A paste is never treated as key presses. */
    protected void pasted(String text) {
        tell(Message.of("refuse.paste"));
    }

    /** Returns the notice to show when the player types a character that has no binding. */
    protected Message refusalOfKey(String typed) {
        return Message.of("refuse.key", typed);
    }

    /** Returns the current key bindings, which drive key dispatch, the key bar and the help. */
    public Bindings bindings() {
        Bindings keys = new Bindings();
        bind(keys);
        return keys;
    }

    /** Shows a sentence at the foot of the window until the next key, such as why the last one was refused. */
    public final void tell(Message message) {
        notice = Optional.of(message);
    }

    public final void dropNotice() {
        notice = Optional.empty();
    }

    /** Runs {@code action} if the previous key press showed {@code question}, and otherwise shows the question. */
    public final void onSecondPress(Message question, Runnable action) {
        if (previousNotice.equals(Optional.of(question))) {
            action.run();
        } else {
            tell(question);
        }
    }

    public final Appearance appearance() {
        return navigator.appearance();
    }

    public final String say(String key, Object... details) {
        return appearance().words().say(key, details);
    }

    public final String say(Message message) {
        return appearance().words().say(message);
    }

    /** Translates {@code message} into a line in {@code ink}, with details such as pegs and dice drawn as pictures. */
    public final Line line(Message message, Ink ink) {
        return appearance().line(message, ink);
    }

    /**
     * Runs {@code work} in the background, then passes its result to {@code then} on the drawing thread. Closing the
     * window cancels the job.
     */
    public final <T> Job<T> work(Supplier<T> work, Consumer<T> then) {
        return workWithProgress(progress -> work.get(), then);
    }

    /** Starts a job like {@link #work}, for work that reports its progress from 0 to 1. */
    public final <T> Job<T> workWithProgress(Function<DoubleConsumer, T> work, Consumer<T> then) {
        jobs.removeIf(job -> !job.running());
        Job<T> job = new Job<>(work, then, navigator.services());
        jobs.add(job);
        return job;
    }

    /** Starts an animation. With animation turned off, it is over at once. */
    public final Animation animate(long millis) {
        Animation animation = new Animation(navigator::nowMillis, appearance().animated() ? millis : 0);
        animations.add(animation);
        return animation;
    }

    @Override
    public final boolean handleInput(KeyStroke stroke) {
        previousNotice = notice;
        notice = Optional.empty();
        animations.forEach(Animation::end);
        if (stroke instanceof Paste paste) {
            paste.text()
                    .filter(text -> text.length() <= longestPaste())
                    .map(String::strip)
                    .ifPresentOrElse(this::pasted, () -> tell(Message.of("refuse.paste.long")));
            return true;
        }
        if (stroke instanceof MouseAction mouse) {
            return super.handleInput(mouse) || (!mouse.isMouseDown() && turnWheel(mouse));
        }
        boolean handled = bindings().dispatch(stroke);
        if (!handled && stroke.getKeyType() == KeyType.Character && stroke.getCharacter() != ' ') {
            tell(refusalOfKey(stroke.getCharacter().toString()));
        }
        return handled;
    }

    /** Treats a turn of the mouse wheel that no component handled as the up or down arrow. */
    private boolean turnWheel(MouseAction wheel) {
        boolean up = wheel.getActionType() == MouseActionType.SCROLL_UP;
        return bindings().dispatch(new KeyStroke(up ? KeyType.ArrowUp : KeyType.ArrowDown));
    }

    /** Returns the number of rows at the bottom of the window that a notice must not cover. */
    int rowsBelowNotice() {
        return 0;
    }

    @Override
    public final void draw(TextGUIGraphics graphics) {
        super.draw(graphics);
        notice.ifPresent(message -> drawNotice(graphics, line(message, Ink.NOTICE)));
    }

    private void drawNotice(TextGUIGraphics graphics, Line text) {
        TerminalSize room = graphics.getSize();
        // The strip takes whole rows, so that it leaves no word beside it cut in two.
        int width = room.getColumns();
        int rows = text.wrap(width - 2).size();
        Widget strip = Widget.of(pen -> pen.fill(Ink.NOTICE)
                .middle(Math.min(text.width(), width - 2), rows)
                .paragraph(0, text));
        strip.setTheme(getTheme());
        int top = Math.max(0, room.getRows() - rowsBelowNotice() - rows);
        strip.draw(graphics.newTextGraphics(new TerminalPosition(0, top), new TerminalSize(width, rows)));
    }

    final void prepare(TerminalSize room, boolean onTop) {
        // Finished animations are removed before drawing, so that the last frame shows an animation's end.
        animations.removeIf(animation -> !animation.running());
        setTheme(onTop ? appearance().palette() : appearance().dimmedPalette());
        arrange(room);
        setFocusedInteractable(focus().orElse(null));
    }

    final long millisToNextFrame() {
        return animations.isEmpty() ? millisToNextTick().orElse(Long.MAX_VALUE) : Animation.FRAME_MILLIS;
    }

    final void cancelJobs() {
        jobs.forEach(Job::cancel);
    }
}

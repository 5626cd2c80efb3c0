package hunch.ui;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.BorderLayout;
import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.ui.keys.Binding;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;

/** A window with a header on top, the key bar below, and its body between them. */
public abstract class Screen extends HunchWindow {
    /** The size for a screen with a board, a chart or a long list, which gains from some more room. */
    protected static final TerminalSize ROOMY = new TerminalSize(130, 36);

    /** The size for a screen with a short list or a form. */
    private static final TerminalSize COMPACT = new TerminalSize(90, 26);

    private static final int BARS = 2;

    protected Screen(Navigator navigator) {
        super(navigator);
    }

    protected abstract Message title();

    /** Returns the size that the content needs. A larger {@code terminal} shows the screen at that size, centred. */
    protected TerminalSize neededSize(TerminalSize terminal) {
        return COMPACT;
    }

    /** Returns the text for the right end of the header, if any. */
    protected Optional<Message> corner() {
        return Optional.empty();
    }

    /** Returns the explanation of this screen for the help dialog. */
    protected abstract Message help();

    /** Builds the components between the bars, for a room of 80×22 up to 160×48. It must change no state. */
    protected abstract Component body(TerminalSize room);

    /** Returns the screen's bindings, followed by the back, quit and help keys that all screens share. */
    @Override
    public final Bindings bindings() {
        Bindings keys = super.bindings();
        if (navigator.canGoBack()) {
            keys.on(Shortcut.BACK, "key.back", navigator::back);
        }
        if (keys.takesLetters()) {
            keys.on(Shortcut.HELP_WHILE_TYPING, "key.help", this::showHelp);
        } else {
            keys.on(Shortcut.QUIT, "key.quit", navigator::quit);
            keys.on(Shortcut.HELP, "key.help", this::showHelp);
        }
        return keys;
    }

    public final void showHelp() {
        navigator.open(new HelpDialog(navigator, help(), bindings().labelled()));
    }

    @Override
    final void arrange(TerminalSize terminal) {
        TerminalSize room = terminal.min(neededSize(terminal));
        List<Binding> keys = navigator.isOnTop(this) ? bindings().labelled() : List.of();
        setFixedSize(room);
        setComponent(Layouts.panel(new BorderLayout())
                .addComponent(Widget.of(this::paintHeader), BorderLayout.Location.TOP)
                .addComponent(column(grow(body(room.withRelativeRows(-BARS)))), BorderLayout.Location.CENTER)
                .addComponent(new KeyBar(keys, appearance().words()), BorderLayout.Location.BOTTOM));
    }

    private void paintHeader(Pen pen) {
        Pen bar = pen.fill(Ink.BAR);
        int end = bar.text(0, 0, Line.of(" Hunch ", Ink.BUTTON).plus(" " + say(title()), Ink.STRONG));
        corner().map(this::say)
                .filter(corner -> end + corner.length() + 3 <= bar.width())
                .ifPresent(corner -> bar.right(0, corner + " ", Ink.DIM));
    }

    @Override
    final int rowsBelowNotice() {
        return 1;
    }
}

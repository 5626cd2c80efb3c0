package hunch.ui;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.core.Message;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import hunch.ui.widgets.Widget;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A window above a dimmed screen, with some text and a row of buttons. Lanterna's own dialogs wait in a loop that
 * polls, and their buttons speak neither Uzbek nor Polish.
 */
public class Dialog extends HunchWindow {
    private static final int NARROWEST = 44;
    private static final int WIDEST = 70;

    /** The rows besides the text: the frame, the buttons, and a gap around the text. */
    private static final int TRIM = 5;

    /** A button. It closes the dialog, and then acts. */
    public record Choice(Message label, Runnable action) {}

    private final Message title;
    private final List<Message> paragraphs;
    private final List<Choice> choices;
    private final ScrollingText text = new ScrollingText();
    private final Widget buttons = Widget.of(this::paintButtons);
    private int chosen;

    /** It starts on the first choice, which must be the safe one. Esc closes it and does nothing. */
    public Dialog(Navigator navigator, Message title, List<Message> paragraphs, List<Choice> choices) {
        super(navigator);
        this.title = title;
        this.paragraphs = paragraphs;
        this.choices = choices;
    }

    public static Dialog notice(Navigator navigator, Message title, List<Message> paragraphs) {
        return new Dialog(navigator, title, paragraphs, List.of(closing()));
    }

    /** Asks before something that cannot be undone. Enter alone only closes it. */
    public static Dialog confirm(Navigator navigator, Message title, Message question, Message stay, Choice goOn) {
        return new Dialog(navigator, title, List.of(question), List.of(new Choice(stay, () -> {}), goOn));
    }

    static Choice closing() {
        return new Choice(Message.of("dialog.close"), () -> {});
    }

    /** The text, for a dialog whose inside is so wide. */
    List<Line> content(int width) {
        return paragraphs.stream().map(paragraph -> line(paragraph, Ink.TEXT)).toList();
    }

    int widest(TerminalSize room) {
        return WIDEST;
    }

    @Override
    final void arrange(TerminalSize room) {
        int most = widest(room) - Frame.COLUMNS - 2;
        List<Line> content = content(most);
        int longest = content.stream()
                .flatMap(part -> part.wrap(most).stream())
                .mapToInt(Line::width)
                .max()
                .orElse(0);
        int width = Math.max(
                Math.max(NARROWEST, longest + 1),
                Math.max(buttonsWidth(), say(title).length()));
        int rows = Math.min(new TextBlock(content).rowsAt(width), room.getRows() - TRIM);
        setFixedSize(new TerminalSize(width + Frame.COLUMNS + 2, rows + TRIM));
        Panel inside = column(Layouts.gap(), grow(text.show(content)), Layouts.gap(), buttons);
        setComponent(new Frame(say(title), row(Layouts.gap(), grow(inside), Layouts.gap())).corner("Esc"));
    }

    private String face(int index) {
        return (index == chosen ? " ▸ " : "   ") + say(choices.get(index).label()) + "   ";
    }

    private int buttonsWidth() {
        return IntStream.range(0, choices.size())
                        .map(index -> face(index).length() + 2)
                        .sum()
                - 2;
    }

    private void paintButtons(Pen pen) {
        int column = (pen.width() - buttonsWidth()) / 2;
        for (int index = 0; index < choices.size(); index++) {
            Choice choice = choices.get(index);
            pen.area(column, 0, face(index).length(), 1).onClick(() -> take(choice));
            column = pen.text(column, 0, face(index), index == chosen ? Ink.BUTTON : Ink.BAR) + 2;
        }
    }

    private void take(Choice choice) {
        navigator.back();
        choice.action().run();
    }

    @Override
    protected final Optional<Interactable> focus() {
        return Optional.of(buttons);
    }

    @Override
    protected final Message stray(String typed) {
        return Message.of("refuse.key.dialog");
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.choose", step -> chosen = Math.floorMod(chosen + step, choices.size()));
        keys.onValue(Shortcut.LIST, "", text::scroll);
        keys.on(Shortcut.CONFIRM, "key.close", () -> take(choices.get(chosen)));
        keys.on(Shortcut.BACK, "key.back", navigator::back);
        keys.on(Shortcut.QUIT, "key.quit", navigator::quit);
    }
}

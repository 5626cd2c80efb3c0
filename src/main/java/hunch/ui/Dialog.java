package hunch.ui;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.ScrollingText;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A window above a dimmed screen, with some text and a row of buttons. It ignores letters, so that a typed word cannot
 * press a button. Lanterna's ready-made dialogs are not used, because they wait in a loop that polls.
 */
public class Dialog extends HunchWindow {
    private static final int NARROWEST = 44;
    private static final int WIDEST = 70;

    /** The number of rows that are not text: the border, the buttons, and a gap above and below the text. */
    private static final int NON_TEXT_ROWS = 5;

    /** The number of columns that are not text: the border and the margins. */
    private static final int MARGINS = 6;

    /** A button, which closes the dialog and then runs {@code action}. */
    public record Choice(Message label, Runnable action) {}

    private final Message title;
    private final List<Message> paragraphs;
    private final List<Choice> choices;
    private final ScrollingText text = new ScrollingText();
    private List<Button> buttons = List.of();
    private int chosen;

    /** Creates a dialog with the first choice selected, so that choice must be the safe one. Esc only closes it. */
    public Dialog(Navigator navigator, Message title, List<Message> paragraphs, List<Choice> choices) {
        super(navigator);
        this.title = title;
        this.paragraphs = paragraphs;
        this.choices = choices;
    }

    public static Dialog notice(Navigator navigator, Message title, List<Message> paragraphs) {
        return new Dialog(navigator, title, paragraphs, List.of(closing()));
    }

    /** Returns a dialog that confirms an irreversible action. The {@code stay} button is selected at first. */
    public static Dialog confirm(Navigator navigator, Message title, Message question, Message stay, Choice goOn) {
        return new Dialog(navigator, title, List.of(question), List.of(new Choice(stay, () -> {}), goOn));
    }

    static Choice closing() {
        return new Choice(Message.of("dialog.close"), () -> {});
    }

    /** Returns the dialog's paragraphs, laid out for {@code width} columns. */
    List<Line> content(int width) {
        return paragraphs.stream().map(paragraph -> line(paragraph, Ink.TEXT)).toList();
    }

    /**
     * Returns the dialog's greatest width: all of {@code room} if every line then fits unbroken, else a fixed limit.
     */
    int widest(TerminalSize room) {
        return content(WIDEST).stream().allMatch(line -> line.width() < room.getColumns() - MARGINS)
                ? room.getColumns()
                : WIDEST;
    }

    @Override
    final void arrange(TerminalSize room) {
        int most = widest(room) - MARGINS;
        List<Line> content = content(most);
        buttons = IntStream.range(0, choices.size())
                .mapToObj(index -> Controls.button(
                        say(choices.get(index).label()), index == chosen, () -> take(choices.get(index))))
                .toList();
        Panel buttonRow = Controls.centred(buttons);
        int longest = content.stream()
                .flatMap(part -> part.wrap(most).stream())
                .mapToInt(Line::width)
                .max()
                .orElse(0);
        int width = IntStream.of(
                        NARROWEST,
                        Math.min(most, longest + 1),
                        buttonRow.getPreferredSize().getColumns(),
                        say(title).length())
                .max()
                .orElseThrow();
        int rows = Math.min(new TextBlock(content).rowsAt(width), room.getRows() - NON_TEXT_ROWS - 2);
        setFixedSize(new TerminalSize(width + MARGINS, rows + NON_TEXT_ROWS));
        Panel inside = column(Layouts.gap(), grow(text.show(content)), Layouts.gap(), buttonRow);
        setComponent(Controls.bordered(say(title), row(wide(2, Layouts.gap()), grow(inside), wide(2, Layouts.gap()))));
    }

    private void take(Choice choice) {
        navigator.back();
        choice.action().run();
    }

    @Override
    protected final Optional<Interactable> focus() {
        return Optional.of(buttons.get(chosen));
    }

    @Override
    protected final Message refusalOfKey(String typed) {
        return Message.of("refuse.key.dialog");
    }

    @Override
    protected void bind(Bindings keys) {
        keys.onValue(Shortcut.HORIZONTAL, "key.choose", step -> chosen = Math.floorMod(chosen + step, choices.size()));
        keys.onValue(Shortcut.LIST, "", text::scroll);
        keys.on(Shortcut.CONFIRM, "key.close", () -> take(choices.get(chosen))).once();
        keys.on(Shortcut.BACK, "key.back", navigator::back);
        if (choices.size() == 1) {
            keys.on(Shortcut.QUIT, "key.quit", navigator::quit);
        }
    }
}

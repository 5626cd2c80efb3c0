package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import com.googlecode.lanterna.gui2.Panel;
import hunch.base.Message;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.RowList;
import hunch.ui.widgets.TextBlock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A screen with an introduction and a short numbered list, beside a preview of the selected option. */
public final class ChoiceScreen extends Screen {
    /** One option of the list. Its preview shows {@code about} under {@code picture}. */
    public record Option(Message name, Message about, Supplier<Component> picture, Runnable action) {}

    /** The number of options that can be selected with a digit. */
    private static final int NUMBERED = 9;

    private final Message title;
    private final List<Message> introduction;
    private final Supplier<List<Option>> offered;
    private List<Option> options = List.of();
    private final RowList<Option> list = new RowList<>(this::paintOption);

    /**
     * Creates the screen. It calls {@code offered} whenever it comes into sight, since the options may have changed.
     */
    public ChoiceScreen(
            Navigator navigator, Message title, List<Message> introduction, Supplier<List<Option>> offered) {
        super(navigator);
        this.title = title;
        this.introduction = introduction;
        this.offered = offered;
        list.onClick(option -> option.action().run());
        inSight(true);
    }

    @Override
    protected void inSight(boolean inSight) {
        if (inSight) {
            options = offered.get();
            list.show(options);
        }
    }

    public ChoiceScreen startingAt(int option) {
        list.setSelectedIndex(option);
        return this;
    }

    @Override
    protected Message title() {
        return title;
    }

    @Override
    protected Message help() {
        return list.chosen().orElseThrow().about();
    }

    @Override
    protected Component body(TerminalSize room) {
        int width = Math.min(56, room.getColumns() / 2);
        Option chosen = list.chosen().orElseThrow();
        TextBlock text = new TextBlock(
                introduction.stream().map(part -> line(part, Ink.TEXT)).toList());
        Panel question = column(Layouts.gap(), text.fitted(width - Frame.COLUMNS), Layouts.gap(), grow(list));
        return row(
                wide(width, new Frame(say(title), question)),
                grow(Preview.of(
                        say(chosen.name()),
                        chosen.picture().get(),
                        List.of(line(chosen.about(), Ink.TEXT)),
                        room.getColumns() - width)));
    }

    private void paintOption(Pen row, Option option, boolean chosen) {
        row.text(
                0,
                0,
                Line.of(options.indexOf(option) < NUMBERED ? options.indexOf(option) + 1 + ". " : "   ", Ink.DIM)
                        .plus(say(option.name()), chosen ? Ink.STRONG : Ink.TEXT));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(list);
    }

    @Override
    protected void bind(Bindings keys) {
        list.bind(keys, "key.choose");
        keys.onValue(Shortcut.DIGIT, "key.choose", this::chooseNumber)
                .named("1-" + Math.min(NUMBERED, options.size()))
                .helpOnly();
        keys.on(
                Shortcut.CONFIRM,
                "key.open",
                () -> list.chosen().orElseThrow().action().run());
    }

    private void chooseNumber(int number) {
        if (number >= 1 && number <= options.size()) {
            list.setSelectedIndex(number - 1);
        } else {
            tell(Message.of("refuse.range", 1, options.size()));
        }
    }
}

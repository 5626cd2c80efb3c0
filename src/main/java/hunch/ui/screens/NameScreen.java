package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.gap;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;
import static hunch.ui.widgets.Layouts.wide;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Names;
import hunch.play.settings.ActiveSettings;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.TextBlock;
import java.util.Optional;

/** Asks for the name that signs share texts, at the first share and under Settings. */
public final class NameScreen extends Screen {
    private static final int WIDTH = 56;
    private static final int HEIGHT = 8;

    private final ActiveSettings settings;
    private final Runnable afterwards;
    private final TextEditor entry = new TextEditor(this, Names.LONGEST, typed -> Result.accept(Names.clean(typed)));
    private final String shownAtFirst;

    /** Creates the screen. Enter stores the name, closes the screen and runs {@code afterwards}. */
    public NameScreen(Routes routes, Runnable afterwards) {
        super(routes.navigator());
        this.settings = routes.session().settings();
        this.afterwards = afterwards;
        entry.set(settings.name());
        this.shownAtFirst = entry.text();
    }

    @Override
    protected Message title() {
        return Message.of("setting.name");
    }

    @Override
    protected Message help() {
        return Message.of("setting.name.about");
    }

    @Override
    protected Component body(TerminalSize room) {
        Component inside =
                column(gap(), tall(1, entry.component()), gap(), grow(new TextBlock(line(help(), Ink.TEXT))));
        Component box = Controls.bordered(say(title()), row(gap(), grow(inside), gap()));
        return column(grow(gap()), tall(HEIGHT, row(grow(gap()), wide(WIDTH, box), grow(gap()))), grow(gap()));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(entry.focus());
    }

    @Override
    protected void bind(Bindings keys) {
        keys.on(Shortcut.ENTER, "setting.name.keep", this::keep).once();
        entry.bind(keys);
    }

    @Override
    protected void pasted(String text) {
        entry.paste(text);
    }

    private void keep() {
        // The box shows '?' for a letter that it cannot draw, so an unchanged entry must not replace the real name.
        settings.changeName(entry.text().equals(shownAtFirst) ? settings.name() : entry.text());
        navigator.back();
        afterwards.run();
    }
}

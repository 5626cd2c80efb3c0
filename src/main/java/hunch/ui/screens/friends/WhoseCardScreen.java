package hunch.ui.screens.friends;

import static hunch.ui.widgets.Layouts.column;
import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;
import static hunch.ui.widgets.Layouts.tall;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Names;
import hunch.ui.Navigator;
import hunch.ui.Screen;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.screens.TextEditor;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Controls;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks whose a pasted card is, when it came alone and unsigned. */
final class WhoseCardScreen extends Screen {
    private final Consumer<String> onName;
    private final TextEditor entry = new TextEditor(this, Names.LONGEST, Result::accept);

    WhoseCardScreen(Navigator navigator, Consumer<String> onName) {
        super(navigator);
        this.onName = onName;
    }

    @Override
    protected Message title() {
        return Message.of("league.whose");
    }

    @Override
    protected Message help() {
        return Message.of("league.whose.help");
    }

    @Override
    protected Component body(TerminalSize room) {
        Component field = row(Layouts.gap(), grow(column(Layouts.gap(), entry.labelled(say("league.whose.name")))));
        return column(
                tall(3 + Frame.ROWS, Controls.bordered(say(title()), field)),
                grow(new TextBlock(line(help(), Ink.TEXT)).inTheMiddle()));
    }

    @Override
    protected Optional<Interactable> focus() {
        return Optional.of(entry.focus());
    }

    @Override
    protected void bind(Bindings keys) {
        keys.on(Shortcut.ENTER, "league.key.add", this::finish).once();
        entry.bind(keys);
    }

    @Override
    protected void pasted(String text) {
        entry.paste(text);
    }

    private void finish() {
        String name = Names.clean(entry.text());
        if (name.isEmpty()) {
            tell(help());
        } else {
            navigator.back();
            onName.accept(name);
        }
    }
}

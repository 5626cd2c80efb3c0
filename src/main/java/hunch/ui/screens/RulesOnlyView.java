package hunch.ui.screens;

import static hunch.ui.widgets.Layouts.grow;
import static hunch.ui.widgets.Layouts.row;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Interactable;
import hunch.core.GameKit;
import hunch.core.SeededRandom;
import hunch.text.TypedInput;
import hunch.ui.keys.Bindings;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Layouts;
import hunch.ui.widgets.TextBlock;
import java.util.Optional;

/** Shows the rules of a game that has no board of its own. Such a game is played in plain mode. */
public record RulesOnlyView<S>(GameKit<S> kit, TypedInput<S> input) implements GameView<S> {
    @Override
    public PlayArea area(RoundScreen<S> screen) {
        TextBlock rules = new TextBlock(
                screen.line(kit.narrator().rules(screen.round().round().variant()), Ink.TEXT));
        return new PlayArea() {
            @Override
            public Component arrange(TerminalSize room, Optional<Component> aside) {
                return row(grow(new Frame("", rules)), grow(aside.orElseGet(Layouts::gap)));
            }

            @Override
            public void bind(Bindings keys) {}

            @Override
            public Interactable focus() {
                return rules;
            }
        };
    }

    @Override
    public Component picture(Appearance appearance, S state) {
        return Layouts.gap();
    }

    @Override
    public S example(String variant) {
        return kit.rules().start(variant, new SeededRandom(0));
    }
}

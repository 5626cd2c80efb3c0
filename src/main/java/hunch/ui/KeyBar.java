package hunch.ui;

import hunch.base.Lists;
import hunch.text.Translator;
import hunch.ui.keys.Binding;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The bottom line of a screen, which lists the keys that work now. Keys that do not fit appear only in the help; Esc
 * and the help key always show.
 */
final class KeyBar extends Widget {
    private static final int GAP = 2;

    private final List<Binding> keys;
    private final Translator words;

    /** Creates the bar. The last of {@code keys} must be the help key. */
    KeyBar(List<Binding> keys, Translator words) {
        this.keys = keys.stream().filter(Binding::inBar).toList();
        this.words = words;
    }

    @Override
    public void paint(Pen pen) {
        Pen bar = pen.fill(Ink.BAR);
        if (keys.isEmpty()) {
            return;
        }
        List<Binding> others = new ArrayList<>(keys.subList(0, keys.size() - 1));
        int end = bar.width() - 1 - entry(Lists.last(keys)).width();
        paintEntry(bar, end, Lists.last(keys));
        Optional<Binding> back = others.stream()
                .filter(key -> key.shortcut().equals(Shortcut.BACK))
                .findFirst();
        if (back.isPresent()) {
            others.remove(back.get());
            end -= entry(back.get()).width() + GAP;
            paintEntry(bar, end, back.get());
        }
        int column = 1;
        for (Binding key : others) {
            if (column + entry(key).width() + GAP > end) {
                return;
            }
            column = paintEntry(bar, column, key) + (bar.width() > 100 ? GAP + 1 : GAP);
        }
    }

    private Line entry(Binding key) {
        return Line.of(key.cap(words), Ink.ACCENT).plus(" " + words.say(key.label()), Ink.DIM);
    }

    private int paintEntry(Pen bar, int column, Binding key) {
        if (key.shortcut().isButton()) {
            bar.area(column, 0, entry(key).width(), 1).onClick(() -> key.act(0));
        }
        return bar.text(column, 0, entry(key));
    }
}

package hunch.ui;

import com.googlecode.lanterna.TerminalSize;
import hunch.base.Message;
import hunch.ui.keys.Binding;
import hunch.ui.keys.Bindings;
import hunch.ui.keys.Shortcut;
import hunch.ui.style.Ink;
import hunch.ui.style.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The dialog that lists a screen's keys and explains the screen. */
final class HelpDialog extends Dialog {
    private static final int WIDEST = 96;
    private static final int GAP = 3;

    private final Message about;
    private final List<Binding> keys;

    HelpDialog(Navigator navigator, Message about, List<Binding> keys) {
        super(navigator, Message.of("help.title"), List.of(), List.of(closing()));
        this.about = about;
        this.keys = keys;
    }

    @Override
    int widest(TerminalSize room) {
        return Math.min(WIDEST, room.getColumns());
    }

    @Override
    List<Line> content(int width) {
        List<Line> lines = new ArrayList<>(keyTable(width));
        lines.add(Line.of("─".repeat(width - 1), Ink.FAINT));
        lines.add(line(about, Ink.TEXT));
        return lines;
    }

    /** Lays out the keys in as many columns as fit in {@code width}, up to three. */
    private List<Line> keyTable(int width) {
        List<Line> table = List.of();
        for (int columns = 3; columns >= 1; columns--) {
            table = keyTableOf((keys.size() + columns - 1) / columns);
            if (table.stream().allMatch(line -> line.width() < width)) {
                break;
            }
        }
        return table;
    }

    private List<Line> keyTableOf(int rows) {
        List<Line> table = new ArrayList<>(Collections.nCopies(rows, Line.EMPTY));
        for (int first = 0; first < keys.size(); first += rows) {
            List<Binding> some = keys.subList(first, Math.min(keys.size(), first + rows));
            int left =
                    first == 0 ? 0 : table.stream().mapToInt(Line::width).max().orElse(0) + GAP;
            int caps = some.stream().mapToInt(key -> cap(key).width()).max().orElse(0);
            for (int row = 0; row < some.size(); row++) {
                Line entry = cap(some.get(row))
                        .padded(caps + 2)
                        .plus(say(some.get(row).label()), Ink.TEXT);
                table.set(row, table.get(row).padded(left).plus(entry));
            }
        }
        return table;
    }

    private Line cap(Binding key) {
        String also = key.shortcut().also(appearance().words());
        return Line.of(key.cap(appearance().words()), Ink.ACCENT).plus(also.isEmpty() ? "" : " " + also, Ink.DIM);
    }

    @Override
    protected void bind(Bindings table) {
        super.bind(table);
        table.on(Shortcut.HELP, "", navigator::back);
    }
}

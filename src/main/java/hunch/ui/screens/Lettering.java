package hunch.ui.screens;

import com.googlecode.lanterna.TerminalSize;
import hunch.ui.style.Ink;
import hunch.ui.widgets.Pen;
import hunch.ui.widgets.Shapes;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A few words spelled in coloured discs, a word to a row, as large as they fit. Where they do not, it stays blank. */
public final class Lettering {
    private static final List<Ink> INKS = List.of(Ink.RED, Ink.YELLOW, Ink.GREEN, Ink.BLUE, Ink.PURPLE);
    private static final List<TerminalSize> DISCS = List.of(new TerminalSize(9, 5), new TerminalSize(5, 3));

    /** Uzbek's oʻ and gʻ are one letter each. */
    private static final Pattern LETTER = Pattern.compile("\\Sʻ?");

    private Lettering() {}

    public static void paint(Pen pen, String text) {
        List<List<String>> words = Stream.of(text.toUpperCase(Locale.ROOT).split(" ", -1))
                .map(word ->
                        LETTER.matcher(word).results().map(MatchResult::group).toList())
                .toList();
        int longest = words.stream().mapToInt(List::size).max().orElse(0);
        DISCS.stream()
                .filter(disc -> longest * (disc.getColumns() + 1) - 1 <= pen.width()
                        && words.size() * disc.getRows() <= pen.height())
                .findFirst()
                .ifPresent(disc -> paint(pen.middle(pen.width(), words.size() * disc.getRows()), words, disc));
    }

    private static void paint(Pen pen, List<List<String>> words, TerminalSize disc) {
        int pitch = disc.getColumns() + 1;
        for (int row = 0; row < words.size(); row++) {
            List<String> letters = words.get(row);
            Pen strip =
                    pen.rows(row * disc.getRows(), disc.getRows()).middle(letters.size() * pitch - 1, disc.getRows());
            for (int place = 0; place < letters.size(); place++) {
                Shapes.disc(
                        strip.area(place * pitch, 0, disc.getColumns(), disc.getRows()),
                        INKS.get((place + 2 * row) % INKS.size()),
                        letters.get(place));
            }
        }
    }
}

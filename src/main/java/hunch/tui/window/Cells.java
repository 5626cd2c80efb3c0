package hunch.tui.window;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import hunch.tui.draw.Ink;
import hunch.tui.draw.Style;
import hunch.tui.draw.Theme;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lanterna's cells for a theme. Each is made once, because making one runs a text segmenter. */
final class Cells {
    private static final List<TextColor> BASIC = List.copyOf(EnumSet.complementOf(EnumSet.of(TextColor.ANSI.DEFAULT)));

    private final Map<Ink, Map<Character, TextCharacter>> made = new EnumMap<>(Ink.class);
    private @Nullable Theme theme;

    void use(Theme newTheme) {
        if (!newTheme.equals(theme)) {
            made.clear();
            theme = newTheme;
        }
    }

    TextCharacter of(char letter, Ink ink) {
        Map<Character, TextCharacter> inThisInk = made.computeIfAbsent(ink, unused -> new HashMap<>());
        TextCharacter cell = inThisInk.get(letter);
        if (cell == null) {
            cell = make(letter, Objects.requireNonNull(theme).style(ink));
            inThisInk.put(letter, cell);
        }
        return cell;
    }

    private static TextCharacter make(char letter, Style style) {
        EnumSet<SGR> effects = EnumSet.noneOf(SGR.class);
        if (style.bold()) {
            effects.add(SGR.BOLD);
        }
        if (style.reverse()) {
            effects.add(SGR.REVERSE);
        }
        return TextCharacter.fromString(
                String.valueOf(letter), colour(style.foreground()), colour(style.background()), effects)[0];
    }

    /** The first sixteen have escape codes of their own, which terminals of few colours need. */
    private static TextColor colour(int number) {
        if (number == Style.TERMINALS_OWN) {
            return TextColor.ANSI.DEFAULT;
        }
        return number < BASIC.size() ? BASIC.get(number) : new TextColor.Indexed(number);
    }
}

package hunch.ui.style;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.graphics.SimpleTheme;
import com.googlecode.lanterna.graphics.ThemeStyle;
import com.googlecode.lanterna.gui2.Border;
import com.googlecode.lanterna.gui2.Button;
import com.googlecode.lanterna.gui2.ScrollBar;
import com.googlecode.lanterna.gui2.TextBox;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.function.Function;

/** The Lanterna theme: one column of the table in {@code themes.txt}, with a custom style for each ink. */
public final class Palette extends SimpleTheme {
    private static final List<TextColor> BASIC = List.copyOf(EnumSet.complementOf(EnumSet.of(TextColor.ANSI.DEFAULT)));
    private static final String MONO = "mono";
    private static final String CONSOLE = "console";

    private final String column;
    private final Glyphs glyphs;

    /** A cache of cells by ground, ink, {@code DrawAs} and character, because making a cell runs a text segmenter. */
    private final Map<Ink, Map<Ink, Map<DrawAs, Map<Character, TextCharacter>>>> cells = new EnumMap<>(Ink.class);

    private Palette(String column, Glyphs glyphs, Function<Ink, String> entries) {
        super(foreground(entries.apply(Ink.TEXT)), background(entries.apply(Ink.TEXT)));
        this.column = column;
        this.glyphs = glyphs;
        TextColor page = background(entries.apply(Ink.TEXT));
        for (Ink ink : Ink.values()) {
            String entry = entries.apply(ink);
            getDefaultDefinition()
                    .setCustom(
                            ink.name(),
                            foreground(entry),
                            entry.contains("/") ? background(entry) : page,
                            effects(entry));
        }
        addOverride(ScrollBar.class, style(Ink.DIM).getForeground(), page)
                .setCharacter("VERTICAL_BACKGROUND", '│')
                .setCharacter("VERTICAL_SMALL_TRACKER", '┃')
                .setCharacter("VERTICAL_TRACKER_BACKGROUND", '┃')
                .setCharacter("VERTICAL_TRACKER_TOP", '┃')
                .setCharacter("VERTICAL_TRACKER_BOTTOM", '┃');
        define(Button.class, Ink.BAR, Ink.BUTTON)
                .setCharacter("LEFT_BORDER", ' ')
                .setCharacter("RIGHT_BORDER", ' ');
        define(TextBox.class, Ink.BAR, Ink.SELECTED);
        define(Border.class, Ink.ACCENT, Ink.ACCENT)
                .setCharacter("TOP_LEFT_CORNER", '╭')
                .setCharacter("TOP_RIGHT_CORNER", '╮')
                .setCharacter("BOTTOM_LEFT_CORNER", '╰')
                .setCharacter("BOTTOM_RIGHT_CORNER", '╯');
    }

    /** Sets the style of a Lanterna {@code component}: {@code usual} without the focus and {@code focused} with it. */
    private Definition define(Class<?> component, Ink usual, Ink focused) {
        ThemeStyle lit = style(focused);
        SGR[] effects = lit.getSGRs().toArray(SGR[]::new);
        return addOverride(
                        component,
                        style(usual).getForeground(),
                        style(usual).getBackground(),
                        style(usual).getSGRs().toArray(SGR[]::new))
                .setActive(lit.getForeground(), lit.getBackground(), effects)
                .setSelected(lit.getForeground(), lit.getBackground(), effects);
    }

    /** Gives every border the definition of {@code Border}, because Lanterna's border classes cannot be named here. */
    @Override
    public synchronized Definition getDefinition(Class<?> component) {
        return super.getDefinition(Border.class.isAssignableFrom(component) ? Border.class : component);
    }

    /** Returns the theme called {@code name}, adapted to the terminal's colours and glyphs. */
    public static Palette of(String name, TerminalCapabilities.Colours colours, Glyphs glyphs) {
        String column = name.equals(MONO)
                ? MONO
                : switch (colours) {
                    case FULL -> name;
                    case SIXTEEN -> name + "-16";
                    case CONSOLE -> CONSOLE;
                    case NONE -> MONO;
                };
        Map<String, String> entries = read(column);
        return new Palette(column, glyphs, ink -> Objects.requireNonNull(entries.get(ink.name())));
    }

    /** Returns the dimmed version of this palette, for windows behind a dialog. */
    Palette dimmed() {
        Map<String, String> entries = read(column);
        return new Palette(column, glyphs, ink -> {
            boolean piece = ink.kind() == Ink.Kind.SURFACE && ink.compareTo(Ink.TILE) >= 0;
            String row = ink.kind() == Ink.Kind.SURFACE ? "dimmed-surface" : "dimmed";
            return Objects.requireNonNull(entries.get(piece || ink == Ink.COVER ? "dimmed-piece" : row));
        });
    }

    private static Map<String, String> read(String column) {
        try (InputStream table = Objects.requireNonNull(Palette.class.getResourceAsStream("themes.txt"))) {
            Map<String, String> entries = new HashMap<>();
            int place = -1;
            for (String row : new String(table.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                List<Object> words = Collections.list(new StringTokenizer(row));
                if (row.startsWith("ink ")) {
                    place = words.indexOf(column);
                } else if (!row.isBlank() && !row.startsWith("#")) {
                    entries.put(words.get(0).toString(), words.get(place).toString());
                }
            }
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TextColor foreground(String entry) {
        return colour(entry.contains("/") ? entry.substring(0, entry.indexOf('/')) : entry);
    }

    private static TextColor background(String entry) {
        return colour(entry.substring(entry.indexOf('/') + 1));
    }

    /** Parses a colour of the table. The first sixteen become ANSI colours, which terminals with few colours need. */
    private static TextColor colour(String text) {
        if (text.startsWith("-")) {
            return TextColor.ANSI.DEFAULT;
        }
        int number = Integer.parseInt(text.replace("b", ""));
        return number < BASIC.size() ? BASIC.get(number) : new TextColor.Indexed(number);
    }

    private static SGR[] effects(String entry) {
        if (entry.endsWith("r")) {
            return new SGR[] {SGR.REVERSE};
        }
        return entry.endsWith("b") ? new SGR[] {SGR.BOLD} : new SGR[0];
    }

    public ThemeStyle style(Ink ink) {
        return getDefaultDefinition().getCustom(ink.name());
    }

    /** Returns whether boards and pieces are filled with colour. If not, they are drawn as outlines. */
    public boolean fills() {
        return !column.equals(MONO) && !column.equals(CONSOLE);
    }

    /** Returns whether filled shapes can be given round edges with block characters. */
    public boolean drawsCurves() {
        return fills() && glyphs != Glyphs.ASCII;
    }

    public Glyphs glyphs() {
        return glyphs;
    }

    /** Returns the cell that shows {@code letter} in {@code ink} on the background of {@code ground}. */
    public TextCharacter cell(char letter, Ink ink, DrawAs stroke, Ink ground) {
        return cells.computeIfAbsent(ground, unused -> new EnumMap<>(Ink.class))
                .computeIfAbsent(ink, unused -> new EnumMap<>(DrawAs.class))
                .computeIfAbsent(stroke, unused -> new HashMap<>())
                .computeIfAbsent(letter, unused -> mix(Glyphs.narrow(letter), ink, stroke, style(ground)));
    }

    private TextCharacter mix(char letter, Ink ink, DrawAs stroke, ThemeStyle ground) {
        ThemeStyle own = style(ink);
        boolean surface = ink.kind() == Ink.Kind.SURFACE;
        TextColor body = surface && fills() ? own.getBackground() : own.getForeground();
        if (stroke != DrawAs.LETTER) {
            return stroke == DrawAs.SHAPE
                    ? make(letter, body, ground.getBackground(), reversal(ground))
                    : make(letter, ground.getBackground(), body, reversal(ground));
        }
        if (surface) {
            return make(letter, own.getForeground(), own.getBackground(), own.getSGRs());
        }
        // With few colours, only a surface's own foreground can be read on it.
        boolean yields = ink.kind() == Ink.Kind.WORDS
                && !(ground.getBackground() instanceof TextColor.Indexed)
                && !ground.getBackground().equals(own.getBackground());
        EnumSet<SGR> effects = reversal(ground);
        effects.addAll(own.getSGRs());
        return make(letter, (yields ? ground : own).getForeground(), ground.getBackground(), effects);
    }

    private static EnumSet<SGR> reversal(ThemeStyle ground) {
        return ground.getSGRs().contains(SGR.REVERSE) ? EnumSet.of(SGR.REVERSE) : EnumSet.noneOf(SGR.class);
    }

    private static TextCharacter make(char letter, TextColor foreground, TextColor background, EnumSet<SGR> effects) {
        return TextCharacter.fromString(String.valueOf(letter), foreground, background, effects)[0];
    }
}

package hunch.ui.style;

import hunch.base.Message;
import hunch.core.Setting;
import hunch.play.settings.ActiveSettings;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The language, the theme and the glyphs in use. */
public final class Appearance {
    /**
     * The first placeholder character. While a message is translated, a private-use character stands for each picture.
     */
    private static final char FIRST_PICTURE = '\uE000';

    private final TerminalCapabilities terminal;
    private final Language localeLanguage;
    private final ActiveSettings settings;
    private final Map<Setting, String> choices = new EnumMap<>(Setting.class);
    private final List<Illustrator> illustrators = new ArrayList<>();
    private Translator words;
    private Palette palette;
    private @Nullable Palette dimmed;

    public Appearance(TerminalCapabilities terminal, Language localeLanguage, ActiveSettings settings) {
        this.terminal = terminal;
        this.localeLanguage = localeLanguage;
        this.settings = settings;
        for (Setting setting : Setting.values()) {
            choices.put(setting, settings.get(setting));
        }

        this.words = loadWords();
        this.palette = loadPalette();
    }

    private Translator loadWords() {
        return Translator.of(Language.of(choice(Setting.LANGUAGE)).orElse(localeLanguage));
    }

    private Palette loadPalette() {
        String theme = choice(Setting.THEME);
        return Palette.of(
                theme.equals("auto") ? terminal.automaticTheme() : theme,
                terminal.colours(),
                choice(Setting.GLYPHS).equals("ascii") ? Glyphs.ASCII : terminal.glyphs());
    }

    public String choice(Setting setting) {
        return Objects.requireNonNull(choices.get(setting));
    }

    /** Changes a setting, applies it at once and saves it. */
    public void change(Setting setting, String choice) {
        choices.put(setting, choice);
        settings.change(setting, choice);
        words = loadWords();
        palette = loadPalette();
        dimmed = null;
    }

    public Translator words() {
        return words;
    }

    public Palette palette() {
        return palette;
    }

    /** Returns the palette for windows behind a dialog. */
    public Palette dimmedPalette() {
        if (dimmed == null) {
            dimmed = palette.dimmed();
        }
        return dimmed;
    }

    public boolean animated() {
        return choice(Setting.ANIMATION).equals("on");
    }

    public void addIllustrator(Illustrator illustrator) {
        illustrators.add(illustrator);
    }

    /**
     * Translates {@code message} into a line in {@code ink}. Details that an illustrator can draw appear as pictures.
     */
    public Line line(Message message, Ink ink) {
        List<Line> pictures = new ArrayList<>();
        String text = words.say((Message) withPlaceholders(message, pictures));
        Line line = Line.EMPTY;
        int from = 0;
        for (int i = 0; i < text.length(); i++) {
            int picture = text.charAt(i) - FIRST_PICTURE;
            if (picture >= 0 && picture < pictures.size()) {
                line = line.plus(text.substring(from, i), ink).plus(pictures.get(picture));
                from = i + 1;
            }
        }
        return line.plus(text.substring(from), ink);
    }

    private Object withPlaceholders(Object detail, List<Line> pictures) {
        for (Illustrator illustrator : illustrators) {
            Optional<Line> picture = illustrator.illustrate(detail, this);
            if (picture.isPresent()) {
                pictures.add(picture.get().unbroken());
                return String.valueOf((char) (FIRST_PICTURE + pictures.size() - 1));
            }
        }
        if (detail instanceof Message message) {
            return new Message(message.key(), eachWithPlaceholders(message.details(), pictures));
        }
        return detail instanceof List<?> list ? eachWithPlaceholders(list, pictures) : detail;
    }

    private List<Object> eachWithPlaceholders(List<?> details, List<Line> pictures) {
        List<Object> marked = new ArrayList<>();
        details.forEach(detail -> marked.add(withPlaceholders(detail, pictures)));
        return marked;
    }
}

package hunch.tui.window;

import hunch.core.Setting;
import hunch.play.Preferences;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.tui.draw.Abilities;
import hunch.tui.draw.Theme;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The language, the theme and the glyphs in use. A flag overrides its setting until that setting is changed. */
public final class Look {
    private final Preferences store;
    private final Abilities abilities;
    private final Language localeLanguage;
    private final Map<Setting, String> choices = new EnumMap<>(Setting.class);
    private Translator words;
    private Theme theme;

    public Look(Preferences store, Abilities abilities, Language localeLanguage) {
        this.store = store;
        this.abilities = abilities;
        this.localeLanguage = localeLanguage;

        for (Setting setting : Setting.values()) {
            choices.put(setting, store.get(setting));
        }
        if (abilities.noColour() && !store.isSetByFlag(Setting.THEME)) {
            choices.put(Setting.THEME, Theme.MONO);
        }
        this.words = loadWords();
        this.theme = abilities.theme(choice(Setting.THEME));
    }

    private Translator loadWords() {
        return new Translator(Language.of(choice(Setting.LANGUAGE)).orElse(localeLanguage));
    }

    public String choice(Setting setting) {
        return Objects.requireNonNull(choices.get(setting));
    }

    /** Takes effect at once, and is kept. */
    public void change(Setting setting, String choice) {
        choices.put(setting, choice);
        store.change(setting, choice);
        words = loadWords();
        theme = abilities.theme(choice(Setting.THEME));
    }

    public Translator words() {
        return words;
    }

    public Theme theme() {
        return theme;
    }

    public boolean ascii() {
        return abilities.ascii();
    }

    public boolean animated() {
        return choice(Setting.ANIMATION).equals("on");
    }
}

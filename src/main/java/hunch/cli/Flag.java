package hunch.cli;

import java.util.List;
import java.util.Locale;

/** Every flag. One without a value label is a switch. */
enum Flag {
    PLAIN(""),
    LANG("en|uz|pl"),
    SEED("N"),
    THEME("NAME"),
    ASCII(""),
    HELP("", "-h"),
    VERSION("", "-V"),
    DIFFICULTY("LEVEL"),
    CODEBREAKER(""),
    PEGS("N"),
    COLOURS("N", "--colors"),
    GUESSES("N"),
    NO_REPEATS(""),
    DICE("N"),
    HOLD(""),
    JSON(""),
    RESET(""),
    YES(""),
    TREND(""),
    FORCE(""),
    STRATEGY("NAME"),
    OPENING("CODE"),
    CLUE("CODE=B,W"),
    SECRET("CODE"),
    ALL(""),
    THROWS("N"),
    SHOWING("FACES");

    static final List<Flag> EVERYWHERE = List.of(PLAIN, LANG, SEED, THEME, ASCII, HELP, VERSION);

    private final String valueLabel;
    private final String alias;

    Flag(String valueLabel) {
        this(valueLabel, "");
    }

    Flag(String valueLabel, String alias) {
        this.valueLabel = valueLabel;
        this.alias = alias;
    }

    String key() {
        return "cli.flag." + toString().substring(2);
    }

    String valueLabel() {
        return valueLabel;
    }

    String[] names() {
        return alias.isEmpty() ? new String[] {toString()} : new String[] {toString(), alias};
    }

    @Override
    public String toString() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

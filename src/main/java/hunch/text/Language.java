package hunch.text;

import java.util.Locale;
import java.util.Optional;

/** The languages that Hunch speaks, with what their grammar needs. */
public enum Language {
    EN('.'),
    UZ(','),
    PL(',');

    private final char decimalMark;

    Language(char decimalMark) {
        this.decimalMark = decimalMark;
    }

    /** Finds the language of a code or locale name, such as {@code pl} or {@code uz_UZ.UTF-8}. */
    public static Optional<Language> of(String locale) {
        String name = locale.toLowerCase(Locale.ROOT);
        for (Language language : values()) {
            int length = language.code().length();
            if (name.startsWith(language.code())
                    && (name.length() == length || !Character.isLetter(name.charAt(length)))) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    char decimalMark() {
        return decimalMark;
    }

    /** Returns the index of the noun form that goes with {@code count}. Uzbek nouns do not change after a number. */
    int pluralForm(long count) {
        return switch (this) {
            case EN -> count == 1 ? 0 : 1;
            case UZ -> 0;
            case PL -> count == 1 ? 0 : polishPlural(count);
        };
    }

    private static int polishPlural(long count) {
        boolean few = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
        return few ? 1 : 2;
    }
}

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

    /** The language of a code or of a locale's name: {@code pl}, {@code uz_UZ.UTF-8}. */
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

    /** Which of a noun's forms goes with this count. An Uzbek noun stays as it is after a number. */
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

package hunch;

import hunch.text.Language;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The process's environment variables, encodings and standard streams.
 *
 * @param systemLanguage the JVM's default language, used only on Windows
 * @param nativeEncoding the locale's encoding as the JVM reports it
 * @param typedEncoding the encoding of console input, used only on Windows
 * @param interactive whether standard input and output are both a terminal
 */
record Environment(
        Map<String, String> variables,
        String userHome,
        String systemLanguage,
        String nativeEncoding,
        Optional<String> typedEncoding,
        boolean windows,
        boolean interactive,
        InputStream in,
        OutputStream out,
        OutputStream err) {

    /**
     * Returns the folder that holds the player's files.
     *
     * @throws InvalidPathException if the locale's encoding cannot represent the folder's name
     */
    Path folder() {
        String named = firstVariable("HUNCH_HOME");
        String home = firstVariable("HOME");
        return named.isEmpty() ? Path.of(home.isEmpty() ? userHome : home, ".hunch") : Path.of(named);
    }

    /**
     * Returns the language that the locale variables name. It parses their text, as the locale may not be installed.
     */
    Language language() {
        String locale = firstVariable("LC_ALL", "LC_MESSAGES", "LANG");
        return Language.of(locale.isEmpty() && windows ? systemLanguage : locale)
                .orElse(Language.EN);
    }

    /**
     * Returns whether the terminal can show Unicode. The JVM's encoding is checked too, because a locale may be UTF-8
     * without saying so in its name. The Windows console takes any character.
     */
    boolean utf8() {
        String names = firstVariable("LC_ALL", "LC_CTYPE", "LANG") + " " + nativeEncoding;
        return windows || names.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8");
    }

    boolean canDrawScreens() {
        return interactive && !firstVariable("TERM").equals("dumb");
    }

    /** Returns the first non-empty value among the variables {@code names}, or "" if there is none. */
    private String firstVariable(String... names) {
        for (String name : names) {
            String value = variables.getOrDefault(name, "");
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }
}

package hunch;

import hunch.text.Language;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What the process found around it, and what follows from that.
 *
 * @param systemLanguage what the JVM takes the language to be, which counts on Windows alone
 * @param nativeEncoding what the JVM takes the locale's encoding to be
 * @param typedEncoding the encoding of a console's input, which counts on Windows alone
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

    /** @throws InvalidPathException when the JVM cannot name that folder in this locale */
    Path folder() {
        String named = first("HUNCH_HOME");
        String home = first("HOME");
        return named.isEmpty() ? Path.of(home.isEmpty() ? userHome : home, ".hunch") : Path.of(named);
    }

    /** Read from the variables' text, since the locale that they name is often not installed. */
    Language language() {
        String locale = first("LC_ALL", "LC_MESSAGES", "LANG");
        return Language.of(locale.isEmpty() && windows ? systemLanguage : locale)
                .orElse(Language.EN);
    }

    /** A locale may be UTF-8 without saying so in its name. The Windows console takes any character. */
    boolean utf8() {
        String names = first("LC_ALL", "LC_CTYPE", "LANG") + " " + nativeEncoding;
        return windows || names.toLowerCase(Locale.ROOT).replace("-", "").contains("utf8");
    }

    boolean canDrawScreens() {
        return interactive && !first("TERM").equals("dumb");
    }

    /** A variable that is set but empty counts as not set. */
    private String first(String... names) {
        for (String name : names) {
            String value = variables.getOrDefault(name, "");
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }
}

package hunch.text;

import hunch.base.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Translates messages into one language.
 *
 * <p>In a sentence, {@code {0}} stands for the first detail, {@code {^0}} for the same with a capital, and {@code
 * {0|guess|guesses}} for the plural form that fits it. {@code MessageFormat} is not used: it has no Polish plurals,
 * swallows apostrophes and is slow to load.
 */
public final class Translator {
    private static final Map<Language, Translator> ALL = new ConcurrentHashMap<>();

    private final Language language;
    private final String vocabulary;
    private final Map<String, Properties> files = new ConcurrentHashMap<>();

    public static Translator of(Language language) {
        return ALL.computeIfAbsent(language, chosen -> new Translator(chosen, ""));
    }

    /**
     * Returns a translator that first looks each key up with the prefix {@code firstWord}, such as "digits", and falls
     * back to the ordinary sentence.
     */
    public Translator withVocabulary(String firstWord) {
        return new Translator(language, firstWord);
    }

    private Translator(Language language, String vocabulary) {
        this.language = language;
        this.vocabulary = vocabulary;
    }

    /** Looks up the sentence for {@code key} in the file named by the key's first word, or else in the common file. */
    private String sentence(String key) {
        String replaced = vocabulary.isEmpty()
                ? null
                : files.computeIfAbsent(vocabulary, this::load).getProperty(vocabulary + "." + key);
        if (replaced != null) {
            return replaced;
        }
        String topic = key.substring(0, Math.max(0, key.indexOf('.')));
        String own = files.computeIfAbsent(topic, this::load).getProperty(key);
        return own != null
                ? own
                : Objects.requireNonNull(
                        files.computeIfAbsent("common", this::load).getProperty(key), key);
    }

    private Properties load(String topic) {
        Properties sentences = new Properties();
        try (InputStream file = Translator.class.getResourceAsStream(language.code() + "/" + topic + ".properties")) {
            if (file != null) {
                sentences.load(new InputStreamReader(file, StandardCharsets.UTF_8));
            }
            return sentences;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Language language() {
        return language;
    }

    public String say(String key, Object... details) {
        return say(Message.of(key, details));
    }

    public String say(Message message) {
        String sentence = sentence(message.key());
        StringBuilder said = new StringBuilder();
        int from = 0;
        for (int open = sentence.indexOf('{'); open >= 0; open = sentence.indexOf('{', from)) {
            int close = sentence.indexOf('}', open);
            said.append(sentence, from, open).append(fill(sentence.substring(open + 1, close), message.details()));
            from = close + 1;
        }
        return said.append(sentence, from, sentence.length()).toString();
    }

    /** Translates {@code messages} and joins them with spaces into one paragraph. */
    public String say(List<Message> messages) {
        return messages.stream().map(this::say).collect(Collectors.joining(" "));
    }

    private String fill(String placeholder, List<Object> details) {
        if (placeholder.startsWith("^")) {
            String clause = fill(placeholder.substring(1), details);
            return clause.substring(0, 1).toUpperCase(Locale.ROOT) + clause.substring(1);
        }
        String[] parts = placeholder.split("\\|", -1);
        Object detail = details.get(Integer.parseInt(parts[0]));
        return parts.length == 1 ? write(detail) : parts[1 + language.pluralForm(((Number) detail).longValue())];
    }

    private String write(Object detail) {
        if (detail instanceof Message message) {
            return say(message);
        }
        if (detail instanceof List<?> list) {
            return list.stream().map(this::write).collect(Collectors.joining(", "));
        }
        if (detail instanceof Double number) {
            return write(Numerals.rounded(number, 2));
        }
        if (detail instanceof BigDecimal number) {
            return number.toPlainString().replace('.', language.decimalMark());
        }
        return Letters.harmless(detail.toString());
    }
}

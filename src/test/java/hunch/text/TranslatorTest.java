package hunch.text;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.core.Setting;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TranslatorTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\^?(\\d+)((?:\\|[^|}]*)*)}");

    private static Map<String, String> sentences(Language language) throws IOException {
        Map<String, String> sentences = new HashMap<>();
        Path folder = Path.of("src/main/resources/hunch/text", language.code());
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                for (String line : Files.readAllLines(file)) {
                    Properties entry = new Properties();
                    entry.load(new StringReader(line));
                    for (String key : entry.stringPropertyNames()) {
                        Path own = folder.resolve(key.split("\\.")[0] + ".properties");
                        assertThat(file)
                                .as(key)
                                .isEqualTo(
                                        key.contains(".") && Files.exists(own)
                                                ? own
                                                : folder.resolve("common.properties"));
                        assertThat(sentences.put(key, entry.getProperty(key)))
                                .as(key + " is defined twice")
                                .isNull();
                    }
                }
            }
        }
        return sentences;
    }

    private static Set<String> placeholders(String sentence) {
        return PLACEHOLDER
                .matcher(sentence)
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }

    private static Set<String> literalsInTheSource() throws IOException {
        Set<String> literals = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Pattern.compile("\"([a-z0-9.-]+)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found -> literals.add(found.group(1)));
            }
        }
        return literals;
    }

    @ParameterizedTest
    @CsvSource({"EN, 2", "UZ, 1", "PL, 3"})
    void everyLanguageHasEveryKeyPlaceholderAndPluralForm(Language language, int forms) throws IOException {
        Map<String, String> english = sentences(Language.EN);
        Map<String, String> translated = sentences(language);
        assertThat(translated.keySet()).isEqualTo(english.keySet());
        translated.forEach((key, sentence) -> {
            assertThat(placeholders(sentence)).as(key).isEqualTo(placeholders(english.get(key)));
            assertThat(PLACEHOLDER.matcher(sentence).replaceAll("")).as(key).doesNotContain("{", "}");
            PLACEHOLDER
                    .matcher(sentence)
                    .results()
                    .forEach(found -> assertThat(found.group(2)
                                    .chars()
                                    .filter(letter -> letter == '|')
                                    .count())
                            .as(key)
                            .isIn(0L, (long) forms));
        });
    }

    @Test
    void everyKeyThatTheSourceNamesIsThere() throws IOException {
        Set<String> keys = sentences(Language.EN).keySet();
        Set<String> groups = keys.stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());
        assertThat(literalsInTheSource())
                .filteredOn(literal -> literal.contains(".")
                        && groups.contains(literal.split("\\.", -1)[0])
                        && !literal.matches(".*\\.jsonl?"))
                .hasSizeGreaterThan(300)
                .allSatisfy(literal -> assertThat(keys.stream()
                                .anyMatch(key -> literal.endsWith(".") ? key.startsWith(literal) : key.equals(literal)))
                        .as(literal)
                        .isTrue());
    }

    @ParameterizedTest
    @EnumSource
    void everySentenceCanBeDrawnInAscii(Language language) throws IOException {
        sentences(language)
                .forEach((key, sentence) -> assertThat(Letters.ascii(sentence.replace("?", "")))
                        .as(key)
                        .doesNotContain("?"));
    }

    @Test
    void uzbekUsesItsOwnApostrophes() throws IOException {
        assertThat(sentences(Language.UZ).values())
                .noneMatch(sentence -> sentence.matches("(?s).*(['‘’`]|[oOgG]ʼ|[^oOgG]ʻ).*"));
    }

    @ParameterizedTest
    @CsvSource({"EN, „“”«»", "PL, \"“«»", "UZ, \"„«»"})
    void eachLanguageHasOneStyleOfQuotes(Language language, String otherStyles) throws IOException {
        assertThat(sentences(language).values())
                .noneMatch(sentence -> sentence.chars().anyMatch(letter -> otherStyles.indexOf(letter) >= 0));
    }

    @Test
    void theSettingOffersEveryLanguage() {
        assertThat(Setting.LANGUAGE.choices())
                .containsAll(
                        Arrays.stream(Language.values()).map(Language::code).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "EN, 1, 1 attempt",
        "EN, 0, 0 attempts",
        "EN, 21, 21 attempts",
        "UZ, 5, 5 ta urinish",
        "PL, 1, 1 próba",
        "PL, 2, 2 próby",
        "PL, 4, 4 próby",
        "PL, 5, 5 prób",
        "PL, 12, 12 prób",
        "PL, 21, 21 prób",
        "PL, 22, 22 próby",
        "PL, 112, 112 prób",
        "PL, 0, 0 prób"
    })
    void nounsTakeTheFormOfTheirCount(Language language, int count, String expected) {
        assertThat(Translator.of(language).say("guess.score", count)).isEqualTo(expected);
    }

    @Test
    void decimalsAreRoundedAndTakeTheLanguagesMark() {
        assertThat(Translator.of(Language.EN).say("verbatim", 4.335)).isEqualTo("4.34");
        assertThat(Translator.of(Language.PL).say("verbatim", -0.001)).isEqualTo("0,00");
    }

    @Test
    void aDetailIsNeverAControlCodeOrAPlaceholder() {
        assertThat(Translator.of(Language.EN).say("pair", "\033[2J\u009B\u202E{1}", "żó"))
                .isEqualTo("?[2J??{1} żó");
    }

    @ParameterizedTest
    @CsvSource({"0, 0:00", "65999, 1:05", "3599000, 59:59", "3600000, 1:00:00"})
    void timesReadAsAClock(long millis, String shown) {
        assertThat(Numerals.clock(millis)).isEqualTo(shown);
    }

    /**
     * A key is named whole, or as a prefix that ends in a dot, or as an ending that follows a game's id or another key.
     */
    @Test
    void everyKeyIsUsed() throws IOException {
        Set<String> literals = literalsInTheSource();
        Set<String> keys = sentences(Language.EN).keySet();
        Set<String> stems = new HashSet<>(keys);
        World.CATALOG.games().forEach(game -> stems.add(game.id()));
        World.CATALOG.games().forEach(game -> game.lessons().forEach(lesson -> stems.add("lesson." + lesson.id())));
        assertThat(keys)
                .filteredOn(key -> !literals.contains(key)
                        && !(key.startsWith("digits.") && keys.contains(key.substring("digits.".length())))
                        && literals.stream().noneMatch(literal -> completes(literal, key, stems)))
                .isEmpty();
    }

    private static boolean completes(String literal, String key, Set<String> stems) {
        if (literal.startsWith(".")) {
            return literal.length() > 1
                    && stems.stream()
                            .anyMatch(stem -> literal.endsWith(".")
                                    ? key.startsWith(stem + literal)
                                    : key.equals(stem + literal));
        }
        return literal.endsWith(".") && key.startsWith(literal) && key.indexOf('.', literal.length()) < 0;
    }
}

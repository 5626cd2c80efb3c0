package hunch.store;

import static hunch.store.SamplesTest.SAMPLES;
import static hunch.store.SamplesTest.SAMPLE_HOME;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

/** The sample files, damaged at random. Text here stands for bytes, one character each. */
class MutationTest {
    private static final List<String> SPLINTERS = List.of(
            "\"",
            "\n",
            "{",
            "}",
            "[",
            "]",
            ",",
            "-",
            "9",
            "\0",
            "\0\0\0\0",
            "\u001b[2J",
            "\\u001b",
            "\u00ff\u00fe",
            "\u00c3");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "-1",
            "0",
            "2",
            "1e999",
            "9".repeat(18),
            "9".repeat(30),
            "\"\"",
            "\"\\u009b\"",
            "[]",
            "[0]",
            "{}");
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:,\\[]) ?(\"[^\"]*\"(?!:)|\\w+|\\{[^{}]*}|\\[[^\\[\\]]*])");

    private Path temporary;
    private TestHome home;

    @BeforeTry
    void createFolder() throws IOException {
        temporary = Files.createTempDirectory("hunch-mutation");
        home = new TestHome(temporary.resolve("home"));
    }

    @AfterTry
    void deleteFolder() throws IOException {
        try (Stream<Path> paths = Files.walk(temporary)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }

    static String mutated(String text, Random random) {
        int at = random.nextInt(text.length());
        String before = text.substring(0, at);
        return switch (random.nextInt(7)) {
            case 0 -> before;
            case 1 -> before + (char) random.nextInt(256) + text.substring(at + 1);
            case 2 -> before + text.substring(Math.min(text.length(), at + 1 + random.nextInt(30)));
            case 3 -> before + pick(SPLINTERS, random) + text.substring(at);
            default -> {
                var value = pick(VALUE.matcher(text).results().toList(), random);
                yield text.substring(0, value.start()) + pick(VALUES, random) + text.substring(value.end());
            }
        };
    }

    private static <T> T pick(List<T> list, Random random) {
        return list.get(random.nextInt(list.size()));
    }

    @Property(seed = "1", tries = 150)
    void noDamageToAStoredFileStopsPlayOrLosesAGoodRound(@ForAll long seed) throws IOException {
        Random random = new Random(new SeededRandom(seed).nextLong());
        Map<String, String> files = SAMPLE_HOME.contents();
        List<String> lines = files.get("history.jsonl").lines().toList();
        files.compute(pick(List.copyOf(files.keySet()), random), (name, text) -> mutated(text, random));
        home.fill(files);
        List<String> intact = lines.stream()
                .filter(List.of(files.get("history.jsonl").split("\n"))::contains)
                .toList();
        Store store = home.open();

        store.settings().get(Setting.THEME);
        store.saves().latest();
        store.costs().summaries();
        store.record(Rounds.won(1, 1));
        Path export = temporary.resolve("export.json");
        Transfer exported = new Backups(store).exportTo(export, () -> false).orElseThrow();

        assertThat(rounds(store).stream().map(round -> Rounds.line(round).strip()))
                .containsAll(intact)
                .contains(Rounds.line(Rounds.won(1, 1)).strip());
        assertThat(TestHome.best(store)).isLessThanOrEqualTo(1);
        assertThat(store.history().bestsAsJson() + store.takeNotices()).doesNotContainPattern("[\\p{Cc}&&[^\n]]");
        assertThat(exported.rounds()).isGreaterThan(intact.size());
        assertThat(new Backups(new TestHome(temporary.resolve("other")).open())
                        .importFrom(export)
                        .value()
                        .map(Transfer::rounds))
                .contains(exported.rounds());
    }

    @Property(seed = "2", tries = 300)
    void aDamagedExportIsTakenWholeOrChangesNothing(@ForAll long seed) throws IOException {
        Random random = new Random(new SeededRandom(seed).nextLong());
        new TestHome(temporary).fill(Map.of("export.json", mutated(SAMPLES.read("export.json"), random)));

        Result<Transfer> step = new Backups(home.open()).importFrom(temporary.resolve("export.json"));

        assertThat(step.toString()).doesNotContainPattern("\\p{Cc}");
        if (step.refusal().isPresent()) {
            assertThat(home.root()).doesNotExist();
        } else {
            assertThat(startUp(home.open())).isEmpty();
            assertThat(home.rounds()).hasSize(step.orElseThrow().rounds());
        }
    }
}

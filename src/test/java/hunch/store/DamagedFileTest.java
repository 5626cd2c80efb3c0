package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.noticeKeys;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rows of the fault table that are about what a file holds. */
class DamagedFileTest extends InTemporaryHome {
    private static final String SAVE = "saves/0000000000000002.json";
    private static final String HISTORY = "history.jsonl";

    private final Round first = won(daily(1, "guess", TODAY), 5);

    static List<String> files() {
        return List.of("scores.json", "state.json", "settings.json", SAVE);
    }

    static Stream<Arguments> damagedFiles() {
        List<String> texts =
                List.of("", "{\"version\": 1, \"be", "not JSON", "[]", "\0\0\0\0", "{\"version\":0}", "{}{}");
        return files().stream()
                .filter(file -> !file.equals("settings.json"))
                .flatMap(file -> texts.stream().map(text -> Arguments.of(file, text)));
    }

    @BeforeEach
    void play() {
        store.record(first);
        store.saves().save(missed(begun(2), 1));
        store.settings().set(Setting.THEME, "dark");
        store.state().rememberVariant(Rounds.variant("dice", "7"));
    }

    @ParameterizedTest(name = "{0} {index}")
    @MethodSource("damagedFiles")
    void aDamagedFileIsSetAsideAndMentionedOnce(String file, String text) throws IOException {
        home.write(file, text);

        assertThat(startUp(store)).containsExactly("store.set-aside");
        assertThat(startUp(home.open())).isEmpty();
        assertThat(home.read(file + ".damaged-2026-12-25")).isEqualTo(text);
        assertThat(best(store)).isEqualTo(5);
        assertThat(Dailies.of(store.history().rounds()).finished("guess", TODAY))
                .isTrue();
    }

    @Test
    void oneDamagedFileNeverReplacesAnother() throws IOException {
        for (String text : List.of("first", "second")) {
            home.write("scores.json", text);
            store.history().bests();
        }

        assertThat(home.contents())
                .containsEntry("scores.json.damaged-2026-12-25", "first")
                .containsEntry("scores.json.damaged-2026-12-25-2", "second");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"score\": 5|\"score\": -5",
                "\"score\": 5|\"score\": 4294967297",
                "\"millis\": 5000|\"millis\": 253402300800000",
                "2026-12-25|2026-02-30",
                "\"millis\"|\"ms\"",
                "\"guess\":|\"guess\": 1, \"chess\":",
                "\"easy\":|\"easy\": 1, \"epic\":"
            })
    void aBestOfTheWrongShapeIsRebuilt(String from, String to) throws IOException {
        home.edit("scores.json", from, to);

        assertThat(startUp(store)).containsExactly("store.set-aside");
        assertThat(store.history().bests().of(Rounds.variant("guess", "easy"), false))
                .contains(new Best(5, 5000, TODAY));
    }

    @Test
    void missingScoresAreRebuiltWithoutAWord() throws IOException {
        Map<String, String> before = home.contents();
        Files.delete(home.path("scores.json"));

        assertThat(startUp(home.open())).isEmpty();
        assertThat(home.contents()).isEqualTo(before);
    }

    @ParameterizedTest
    @MethodSource("files")
    void aNewerFileIsLeftUntouchedAndPlayGoesOn(String file) throws IOException {
        String newer = "{\"version\": 2, \"best\": \"in another shape\"}";
        home.write(file, newer);

        store.settings().set(Setting.THEME, "mono");
        store.state().rememberVariant(Rounds.variant("dice", "8"));
        store.saves().save(missed(begun(2), 2));
        assertThat(store.record(won(2, 3))).isEqualTo(RoundAdded.NEW_BEST);

        assertThat(startUp(store)).containsExactly("store.newer");
        assertThat(best(home.open())).isEqualTo(3);
        assertThat(home.read(file)).isEqualTo(newer);
    }

    @Test
    void scoresThatWereLeftUntouchedCatchUpOnceTheyCanBeUsed() throws IOException {
        String scores = home.read("scores.json");
        home.write("scores.json", "{\"version\": 2}");
        store.record(won(3, 1));

        home.write("scores.json", scores);

        assertThat(best(home.open())).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("files")
    void unknownFieldsSurviveARewrite(String file) throws IOException {
        home.write(file, home.read(file).replaceFirst("\\{", "{\"mine\": [ 1.50, 12345678901234567890123, null ],"));
        String before = home.read(file);

        store.settings().set(Setting.THEME, "mono");
        store.state().rememberVariant(Rounds.variant("dice", "8"));
        store.saves().save(missed(begun(2), 2));
        store.record(won(3, 1));

        assertThat(home.read(file)).isNotEqualTo(before).contains("\"mine\": [ 1.50, 12345678901234567890123, null ]");
    }

    @Test
    void unknownGamesAndFieldsAmongTheBestsSurvive() throws IOException {
        home.edit("scores.json", "\"score\"", "\"by\": \"me\", \"score\"");
        home.edit("scores.json", "\"guess\"", "\"chess\": 7, \"guess\"");

        store.record(won(3, 1));

        assertThat(home.read("scores.json")).contains("\"by\": \"me\"", "\"chess\": 7", "\"score\": 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scores.json", "state.json", "settings.json", SAVE, HISTORY})
    void aFolderInPlaceOfAFileIsLeftAlone(String file) throws IOException {
        Files.delete(home.path(file));
        home.write(file + "/inside", "mine");

        store.settings().set(Setting.THEME, "mono");
        store.state().rememberVariant(Rounds.variant("dice", "8"));
        store.saves().save(missed(begun(2), 2));
        store.record(won(2, 3));

        assertThat(startUp(store)).contains("store.cannot-read").doesNotHaveDuplicates();
        assertThat(best(store)).isEqualTo(3);
        assertThat(home.read(file + "/inside")).isEqualTo("mine");
    }

    @Test
    void theOtherLinesCountAroundADamagedOne() throws IOException {
        home.write(HISTORY, line(first) + "{\"version\":1,\"id\n\n" + "x\n" + line(won(3, 2)));

        assertThat(best(store)).isEqualTo(2);
        assertThat(rounds(store)).containsExactly(first, won(3, 2));
        assertThat(noticeKeys(store)).containsExactly("store.damaged-lines");
    }

    @Test
    void theNextRoundStartsOnAFreshLine() throws IOException {
        home.write(HISTORY, line(first) + "{\"version\":1,\"id");

        store.record(won(3, 2));

        assertThat(home.read(HISTORY)).isEqualTo(line(first) + "{\"version\":1,\"id\n" + line(won(3, 2)));
    }

    @Test
    void aNewerLineStaysAndIsMentioned() throws IOException {
        home.write(HISTORY, line(first) + "{\"version\":2}\n");

        store.record(won(3, 2));

        assertThat(rounds(store)).containsExactly(first, won(3, 2));
        assertThat(noticeKeys(store)).containsExactly("store.newer");
        assertThat(home.read(HISTORY)).contains("{\"version\":2}\n");
    }

    @Test
    void aHistoryThatWasReplacedIsCountedFromItsStart() throws IOException {
        home.write(HISTORY, line(won(3, 1)) + line(won(4, 9)) + line(won(5, 9)));

        assertThat(startUp(store)).isEmpty();
        assertThat(best(store)).isEqualTo(1);
        assertThat(Dailies.of(store.history().rounds()).isEmpty()).isTrue();
    }

    @Test
    void bestsOutlastADeletedHistory() throws IOException {
        Files.delete(home.path(HISTORY));

        assertThat(best(store)).isEqualTo(5);
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFilePastTheSizeLimitCountsAsDamaged(String file) throws IOException {
        home.write(file, home.read(file) + " ".repeat(1 << 20));

        startUpMentions("store.flaw.size, details=[1 MiB]");
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFilePastTheDepthLimitCountsAsDamaged(String file) throws IOException {
        home.write(file, "{\"a\":" + "[".repeat(100_000));

        startUpMentions("store.flaw.depth, details=[32]");
    }

    @Test
    void aLinePastTheSizeLimitCountsAsDamaged() throws IOException {
        home.write(HISTORY, line(first) + " ".repeat(300_000) + line(won(3, 1)) + line(won(4, 2)));

        startUpMentions("store.flaw.size, details=[64 KiB]");
        assertThat(home.rounds()).containsExactly(first, won(4, 2));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "needs sparse files")
    void aHistoryPastTheSizeLimitIsSetAsideUnread() throws IOException {
        try (RandomAccessFile history = new RandomAccessFile(home.path(HISTORY).toFile(), "rw")) {
            history.setLength((1L << 30) + 1);
        }

        startUpMentions("store.flaw.size, details=[1024 MiB]");
        assertThat(home.path(HISTORY + ".damaged-2026-12-25")).exists();
        assertThat(best(store)).isEqualTo(5);
    }

    private void startUpMentions(String flaw) {
        store.settings().get(Setting.THEME);
        store.state().lessonsDone();
        store.saves().latest();
        store.history().bests();
        assertThat(store.takeNotices()).singleElement().asString().contains(flaw);
    }

    @Test
    void damagedLinesAreCountedAndTheFirstIsNamed() throws IOException {
        home.write(
                HISTORY,
                line(first) + "<<<<<<< HEAD\r\n" + line(won(3, 2)) + "=======\n" + line(won(4, 2))
                        + ">>>>>>> laptop\n");
        Store next = home.open();
        assertThat(rounds(next)).hasSize(3);
        assertThat(next.takeNotices()).containsExactly(damagedLines(3, 2, 3));
    }

    @Test
    void aHistorySpreadOverLinesIsSaidToHoldNoRoundAndIsNotAltered() throws IOException {
        String spread = line(first).replace(",\"game\"", ",\n\"game\"").strip();
        home.write(HISTORY, spread);
        Store next = home.open();
        assertThat(rounds(next)).isEmpty();
        assertThat(next.takeNotices()).containsExactly(damagedLines(2, 1, 0));
        assertThat(home.read(HISTORY)).isEqualTo(spread);
    }

    private Message damagedLines(int count, long firstLine, int roundsThatCount) {
        return Message.of(
                "store.damaged-lines",
                home.path(HISTORY).toString(),
                count,
                firstLine,
                Message.of("store.flaw.no-object"),
                roundsThatCount);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not JSON",
                "{\"version\": 1, \"historyBytes\": 0, \"historyCheck\": 0, \"dailies\": {}, \"recent\": [\"0000000000000002\"]}"
            })
    void anOldSummaryIsNeitherBelievedNorTouched(String summary) throws IOException {
        home.write("summary.json", summary);
        Store next = home.open();
        assertThat(Dailies.of(next.history().rounds()).finished("guess", TODAY)).isTrue();
        assertThat(next.record(won(2, 3))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(startUp(next)).isEmpty();
        assertThat(home.read("summary.json")).isEqualTo(summary);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkThatLeadsToItselfIsLeftAlone() throws IOException {
        Path link = home.path("scores.json");
        Files.delete(link);
        Files.createSymbolicLink(link, link);

        assertThat(store.record(won(2, 1))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(link).isSymbolicLink();
        assertThat(home.rounds()).contains(won(2, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "x\n"})
    void aRoundIsAddedAfterAMillionLinesThatHoldNone(String line) throws IOException {
        home.write(HISTORY, line.repeat(1_000_000));
        Store next = home.open();

        next.record(won(3, 2));

        assertThat(rounds(next)).containsExactly(won(3, 2));
        assertThat(next.takeNotices()).isEqualTo(line.isBlank() ? List.of() : List.of(damagedLines(1_000_000, 1, 0)));
    }
}

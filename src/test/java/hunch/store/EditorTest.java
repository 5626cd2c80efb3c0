package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.costing;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.line;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as editors and Windows save them. */
class EditorTest extends InTemporaryHome {
    private static final String MARK = "\uFEFF";

    private final Round first = won(daily(1, "guess", TODAY), 5);

    record Editor(Charset charset, String mark, String lineEnd, boolean lastLineEnd) {
        byte[] save(String text) {
            return (mark + (lastLineEnd ? text : text.strip()).replace("\n", lineEnd)).getBytes(charset);
        }
    }

    static List<Editor> editors() {
        return List.of(
                new Editor(StandardCharsets.UTF_8, "", "\n", false),
                new Editor(StandardCharsets.UTF_8, "", "\r\n", true),
                new Editor(StandardCharsets.UTF_8, "", "\r", true),
                new Editor(StandardCharsets.UTF_8, MARK, "\r\n", false),
                new Editor(StandardCharsets.UTF_16LE, MARK, "\r\n", true),
                new Editor(StandardCharsets.UTF_16LE, "", "\n", false),
                new Editor(StandardCharsets.UTF_16BE, MARK, "\r\n", false),
                new Editor(StandardCharsets.UTF_16BE, "", "\n", true));
    }

    @BeforeEach
    void play() {
        store.record(first);
        store.record(won(2, 4));
        store.saves().save(missed(begun(3), 1));
        store.settings().set(Setting.THEME, "dark");
        store.costs().remember(Map.of(first.id(), costing(0.25)));
    }

    @ParameterizedTest
    @MethodSource("editors")
    void everyFileReadsTheSameAndTheHistoryGoesOn(Editor editor) throws IOException {
        for (String file : home.contents().keySet()) {
            // In UTF-16 each of these letters has the byte of a line feed in it.
            home.write(file, editor.save(home.read(file).replaceFirst("\\{", "{\"note\":\"\u010A\u0A05\u0100\",")));
        }

        assertThat(store.settings().get(Setting.THEME)).isEqualTo("dark");
        assertThat(best(store)).isEqualTo(4);
        assertThat(Dailies.of(store.history().rounds()).finished("guess", TODAY))
                .isTrue();
        assertThat(store.saves().latest()).containsExactly(missed(begun(3), 1));
        assertThat(store.costs().summaries()).containsEntry(first.id(), costing(0.25));

        assertThat(store.record(won(3, 2))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(rounds(store)).containsExactly(first, won(2, 4), won(3, 2));

        assertThat(home.read("history.jsonl")).endsWith("\n" + line(won(3, 2)));
        assertThat(startUp(store)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("editors")
    void anExportReadsTheSameAndJoinsSuchAHistory(Editor editor) throws IOException {
        Path export = temporary.resolve("export.json");
        new Backups(store).exportTo(export, () -> false);
        Files.write(export, editor.save(Files.readString(export)));
        TestHome other = home("other");
        other.write("history.jsonl", editor.save(line(won(9, 9))));

        assertThat(new Backups(other.open()).importFrom(export).value()).contains(new Transfer(2, 1, 0, 0));
        assertThat(other.rounds()).containsExactly(won(9, 9), first, won(2, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"$1$2.0", "$1\"$2\""})
    void wholeNumbersMayHaveAPointOrQuotes(String spelling) throws IOException {
        for (String file : List.of("settings.json", "scores.json", "history.jsonl")) {
            home.write(file, home.read(file).replaceAll("(\": ?)([0-9]+)", spelling));
        }

        assertThat(store.settings().get(Setting.THEME)).isEqualTo("dark");
        assertThat(best(store)).isEqualTo(4);
        assertThat(rounds(store)).containsExactly(first, won(2, 4));
        assertThat(startUp(store)).isEmpty();
    }

    @Test
    void aHistoryCutInTheMiddleOfACharacterGoesOn() throws IOException {
        byte[] whole = (MARK + line(first) + line(won(2, 4))).getBytes(StandardCharsets.UTF_16LE);
        home.write("history.jsonl", Arrays.copyOf(whole, whole.length - 41));

        store.record(won(3, 2));

        assertThat(home.rounds()).containsExactly(first, won(3, 2));
        assertThat(best(home.open())).isEqualTo(2);
    }

    @Test
    void aHistoryInUtf16IsConvertedOnceAndItsOriginalIsKept() throws IOException {
        String lines = home.read("history.jsonl");
        byte[] original = (MARK + lines).getBytes(StandardCharsets.UTF_16LE);
        home.write("history.jsonl", original);
        assertThat(startUp(store)).isEmpty();
        assertThat(home.path("history.jsonl")).hasBinaryContent(original);

        store.record(won(4, 9));
        store.record(won(5, 9));

        assertThat(home.read("history.jsonl")).isEqualTo(lines + line(won(4, 9)) + line(won(5, 9)));
        assertThat(home.path("history.jsonl.utf16-2026-12-25")).hasBinaryContent(original);
        assertThat(home.path("history.jsonl.utf16-2026-12-25-2")).doesNotExist();
    }

    @ParameterizedTest
    @MethodSource("editors")
    void aSettingCanBeChangedInSuchAFile(Editor editor) throws IOException {
        home.write("settings.json", editor.save("{ // żółty\n\"theme\": \"dark\"\n}\n"));
        store.settings().set(Setting.THEME, "mono");
        assertThat(home.open().settings().get(Setting.THEME)).isEqualTo("mono");
        assertThat(home.read("settings.json")).contains("// żółty");
    }
}

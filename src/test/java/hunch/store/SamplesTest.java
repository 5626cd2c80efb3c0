package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.TestHome.rounds;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Best;
import hunch.core.Dailies;
import hunch.core.Round;
import hunch.core.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Files of format 1, which every later release must open. They are never regenerated. */
class SamplesTest extends InTemporaryHome {
    static final TestHome SAMPLES = new TestHome(Path.of("src/test/resources/samples/v1"));
    static final TestHome SAMPLE_HOME = new TestHome(SAMPLES.path("home"));

    @Test
    void theSampleFolderOpensWholeAndNeedsNoRepair() throws IOException {
        home.fill(SAMPLE_HOME.contents());

        assertHoldsTheSamples();
        assertThat(store.costs().summaries()).as("costs by an earlier coach").isEmpty();
        assertThat(home.contents()).isEqualTo(SAMPLE_HOME.contents());
    }

    @Test
    void theSampleExportImportsWhole() {
        assertThat(new Backups(store).importFrom(SAMPLES.path("export.json")).value())
                .contains(new Transfer(7, 2, 0, 0));

        assertHoldsTheSamples();
    }

    @Test
    void theLaterFieldsOpenAndTravel() throws IOException {
        TestHome later = new TestHome(Path.of("src/test/resources/samples/v1-state"));
        home.fill(new TestHome(later.path("home")).contents());
        Store imported = home("imported").open();
        new Backups(imported).importFrom(later.path("export.json")).orElseThrow();

        for (Store each : List.of(store, imported)) {
            assertThat(TestHome.lastVariant(each, "dice")).isEqualTo("5-hold");
            assertThat(each.state().lessonsDone()).containsExactly("halve");
            assertThat(each.history().isDailySpent("mastermind", TODAY)).isTrue();
            assertThat(each.settings().get(Setting.THEME)).isEqualTo("light");
            assertThat(rounds(each)).extracting(Round::level).containsExactly(OptionalInt.of(3));
            assertThat(each.saves().latest()).extracting(Round::notes).containsExactly("1:-2 3:+4");
            assertThat(startUp(each)).isEmpty();
        }
    }

    @Test
    void aFolderThatTheLatestReleasePlayedInOpensWholeAndUnchanged() throws IOException {
        TestHome played = new TestHome(Path.of("src/test/resources/samples/v1-played/home"));
        home.fill(played.contents());

        assertThat(startUp(store)).isEmpty();
        assertThat(rounds(store).stream().map(round -> Rounds.line(round).strip()))
                .containsExactlyElementsOf(played.read("history.jsonl").lines().toList());
        assertThat(rounds(store)).allMatch(Round::replaysToItsEnd);
        assertThat(store.saves().latest()).hasSize((int) played.contents().keySet().stream()
                .filter(name -> name.startsWith("saves/"))
                .count());
        assertThat(home.contents()).isEqualTo(played.contents());
    }

    private void assertHoldsTheSamples() {
        LocalDate christmas = LocalDate.of(2026, 12, 25);
        assertThat(rounds(store)).hasSize(7);
        assertThat(store.saves().latest()).hasSize(2);
        assertThat(store.saves().daily("mastermind", christmas)).isPresent();
        assertThat(Dailies.of(store.history().rounds()).currentStreak(christmas))
                .isEqualTo(2);
        assertThat(store.history().bests().of(Rounds.variant("guess", "easy"), false))
                .contains(new Best(4, 21_350, christmas));
        assertThat(store.history().bests().of(Rounds.variant("guess", "easy"), true))
                .contains(new Best(3, 30_120, christmas.minusDays(1)));
        assertThat(store.history()
                        .bests()
                        .entries()
                        .map(entry -> entry.variant().id()))
                .containsOnly("easy", "5x7-10-unique", "5", "3-hold");
        assertThat(store.settings().get(Setting.LANGUAGE)).isEqualTo("uz");
        assertThat(TestHome.lastVariant(store, "dice")).isEqualTo("3-hold");
        assertThat(startUp(store)).isEmpty();
    }
}

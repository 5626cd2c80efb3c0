package hunch.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueFileTest extends InTemporaryHome {
    private static final String FILE = "league.json";
    private static final LocalDate DATE = LocalDate.of(2026, 12, 24);
    private static final LeagueCard OLA = new LeagueCard(DATE, "Ola", "DAY-1");
    private static final LeagueCard LUCJA = new LeagueCard(DATE, "Łucja", "DAY-2");

    private List<LeagueCard> cards() {
        return home.open().league().cards();
    }

    @Test
    void aCardIsKeptOnceAndTakesOneLine() throws IOException {
        assertThat(store.league().add(List.of(OLA)).value()).contains(1);
        assertThat(store.league().add(List.of(LUCJA, OLA)).value()).contains(1);

        assertThat(cards()).containsExactly(OLA, LUCJA);
        assertThat(home.read(FILE).lines()).contains("{\"date\":\"2026-12-24\",\"name\":\"Ola\",\"code\":\"DAY-1\"},");
    }

    @Test
    void changingNothingCreatesNoFolder() {
        assertThat(store.league().add(List.of()).value()).contains(0);
        assertThat(store.league().remove("Ola").value()).contains(0);

        assertThat(home.root()).doesNotExist();
    }

    @Test
    void theFileMayOutgrowTheLimitOfTheSmallFiles() throws IOException {
        store.league()
                .add(IntStream.range(0, 10_000)
                        .mapToObj(day -> new LeagueCard(DATE.minusDays(day), "Ola", "X".repeat(80)))
                        .toList());

        assertThat(Files.size(home.path(FILE))).isGreaterThan(Json.MAX_FILE_BYTES);
        assertThat(cards()).hasSize(10_000);
    }

    @Test
    void cardsAddedAtOnceAreAllKept() {
        IntStream.range(0, 20)
                .parallel()
                .forEach(friend -> home.open().league().add(List.of(new LeagueCard(DATE, "F" + friend, "DAY-1"))));

        assertThat(cards()).hasSize(20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"version\":1,\"cards\":[{\"da",
                "{\"version\":1,\"cards\":[null]}",
                "{\"version\":1,\"cards\":[{\"date\":\"2026-12-24\",\"name\":\" \",\"code\":\"\"}]}"
            })
    void aDamagedFileIsSetAsideBeforeTheNextCardIsKept(String text) throws IOException {
        home.write(FILE, text);

        store.league().add(List.of(OLA));

        assertThat(TestHome.noticeKeys(store)).containsExactly("store.set-aside");
        assertThat(home.read(FILE + ".damaged-2026-12-25")).isEqualTo(text);
        assertThat(cards()).containsExactly(OLA);
    }

    @Test
    void aNewerFileIsLeftUntouchedAndAddingIsRefused() throws IOException {
        home.write(FILE, "{\"version\":2}");

        assertThat(store.league().add(List.of(OLA)).refusal()).map(Message::key).contains("store.league-failed");
        assertThat(home.read(FILE)).isEqualTo("{\"version\":2}");
    }

    @Test
    void unknownFieldsSurviveARemoval() throws IOException {
        store.league().add(List.of(OLA, LUCJA));
        home.edit(FILE, "\"version\"", "\"mine\": 7, \"version\"");

        assertThat(store.league().remove("Ola").value()).contains(1);

        assertThat(cards()).containsExactly(LUCJA);
        assertThat(home.read(FILE)).contains("\"mine\": 7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export.json", "other"})
    void anImportAddsItsCardsAfterThoseThatAreHere(String source) {
        Store other = home("other").open();
        other.league().add(List.of(LUCJA, OLA));
        new Backups(other)
                .exportTo(temporary.resolve("export.json"), () -> true)
                .orElseThrow();
        store.league().add(List.of(OLA));

        assertThat(new Backups(store).importFrom(temporary.resolve(source)).value())
                .contains(new Transfer(0, 0, 1, 0));
        assertThat(new Backups(store).importFrom(temporary.resolve(source)).value())
                .contains(new Transfer(0, 0, 0, 0));
        assertThat(cards()).containsExactly(OLA, LUCJA);
    }

    @Test
    void anExportNeverOverwritesTheFile() {
        store.league().add(List.of(OLA));

        assertThat(new Backups(store).exportTo(home.path(FILE), () -> true).refusal())
                .isPresent();
        assertThat(cards()).containsExactly(OLA);
    }
}

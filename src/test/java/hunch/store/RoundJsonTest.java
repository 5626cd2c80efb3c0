package hunch.store;

import static hunch.store.Rounds.line;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.base.Message;
import hunch.core.Round;
import java.io.IOException;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundJsonTest {
    private static Round read(String line) throws IOException {
        return Json.read(line, RoundJson.class).toFinished(Rounds.CATALOG);
    }

    @Test
    void aReleasedLineIsWrittenAgainByteForByte() throws IOException {
        for (String released :
                SamplesTest.SAMPLE_HOME.read("history.jsonl").lines().toList()) {
            assertThat(line(read(released))).isEqualTo(released + "\n");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"seed\":1,|''|seed",
                "\"seed\":1,|\"seed\":1.5,|seed",
                "\"seed\":1,|\"seed\":null,|seed",
                "\"seed\":1,|\"seed\":[1],|seed",
                "\"seed\":1,|\"seed\":1099511627776,|seed",
                "\"seed\":1,|\"seed\":99999999999999999999,|seed",
                "\"kind\":\"free\",|''|kind",
                "\"easy\"|5|variant",
                "\"moves\":[|\"moves\":[null,|moves",
                "\"moves\":[|\"moves\":[7,|moves",
                "\"won\":true,|''|won",
                "\"won\":true|\"won\":1|won",
                "\"score\":4|\"score\":10001|score",
                "\"outcome\"|\"other\"|outcome",
                "\"hints\"|\"level\":-1,\"hints\"|level",
                "\"hints\"|\"level\":2147483648,\"hints\"|level",
                "\"millis\":4000|\"millis\":253402300800000|millis",
                "\"started\":|\"started\":999|started",
                "\"version\":1,|''|version"
            })
    void aFieldThatIsMissingOrWrongIsNamed(String from, String to, String field) {
        assertThatThrownBy(() -> read(line(won(1, 4)).replace(from, to)))
                .isInstanceOfSatisfying(
                        BadDataException.class,
                        bad -> assertThat(bad.reason).isEqualTo(Message.of("store.flaw.field", field)));
    }

    @Test
    void nothingMayFollowTheRound() {
        assertThatThrownBy(() -> read(line(won(1, 4)) + "x")).hasMessage("store.flaw.syntax");
    }

    @Test
    void ofAFieldThatIsGivenTwiceTheLastCounts() throws IOException {
        assertThat(read(line(won(1, 4)).replace("}}", "},\"millis\":7}")).millis())
                .isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-13-25", "25/12/2026", "25.12.2026", "+12026-12-25"})
    void aDateInAnotherFormIsRefusedWithTheRightOne(String date) {
        assertThatThrownBy(() -> read(line(won(1, 4)).replace("2026-12-25", date)))
                .hasMessage("store.flaw.date");
    }

    @Test
    void aRoundMayHaveFiveHundredMovesOfSixtyFourCharacters() throws IOException {
        assertThat(read(withMoves(500, 64)).moves()).hasSize(500);
        assertThatThrownBy(() -> read(withMoves(501, 1))).hasMessage("store.flaw.many-moves");
        assertThatThrownBy(() -> read(withMoves(1, 65))).hasMessage("store.flaw.field");
    }

    private static String withMoves(int count, int length) {
        Round round = won(1, 4);
        return line(round.with(Collections.nCopies(count, "1".repeat(length)), 0, round.outcome()));
    }

    @Test
    void aNewerVersionIsNotReadEvenWhenItsFieldsLookFamiliar() {
        assertThatThrownBy(() -> read(line(won(1, 4)).replace("\"version\":1", "\"version\":2")))
                .hasMessage("store.flaw.newer");
    }

    @Test
    void aFinishedRoundIsNoSave() {
        assertThatThrownBy(() -> RoundJson.of(won(1, 4)).toSave(Rounds.CATALOG)).hasMessage("store.flaw.field");
    }
}

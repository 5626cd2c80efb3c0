package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectiveTest {
    private static Clue clue(String text) {
        return new Clue(
                new Code(text.substring(0, text.indexOf('='))), Feedback.parse(text.substring(text.indexOf('=') + 1)));
    }

    /** Colours and pegs count from 0. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "ABSENT ! 0 ! 0 ! 1122=0,0 ! true",
                "ABSENT ! 2 ! 0 ! 1122=0,0 ! false",
                "ABSENT ! 0 ! 0 ! 1122=0,1 ! false",
                "ABSENT ! 2 ! 0 ! 1122=2,2 ! true",
                "EXACTLY ! 0 ! 2 ! 1111=2,0 ! true",
                "EXACTLY ! 1 ! 2 ! 1111=2,0 ! false",
                "PRESENT ! 0 ! 0 ! 1234=1,3 ! true",
                "PEG_IS_NOT ! 1 ! 2 ! 1122=0,1 ! true",
                "PEG_IS_NOT ! 1 ! 0 ! 1122=0,1 ! false",
                "PEG_IS_NOT ! 1 ! 2 ! 1122=1,0 ! false",
                "PEG_IS ! 0 ! 0 ! 1122=3,0 ! false"
            })
    void aRestatementCanBeReadOffOneClue(Deduction.Kind kind, int colour, int number, String clue, boolean restates) {
        assertThat(new Deduction(kind, colour, number).restates(clue(clue))).isEqualTo(restates);
    }

    @Test
    void whatTakesThoughtComesBeforeARestatement() {
        // Red and yellow are plainly absent; that the two blacks are green's takes both clues.
        assertThat(Detective.mostUseful(Board.CLASSIC, List.of(clue("1122=0,0"), clue("3311=2,0"))))
                .contains(new Deduction(Deduction.Kind.PEG_IS, 2, 0));
    }

    @Test
    void whatTheLastClueSettledComesBeforeOldNews() {
        assertThat(Detective.mostUseful(Board.CLASSIC, List.of(clue("1122=0,0"), clue("3311=2,0"), clue("1141=0,1")))
                        .orElseThrow()
                        .colour())
                .isEqualTo(3);
    }
}

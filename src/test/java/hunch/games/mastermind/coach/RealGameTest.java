package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.core.Game;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.solver.Puzzles;
import hunch.review.PlayedMove;
import hunch.review.Review;
import hunch.review.Reviewer;
import hunch.text.Language;
import hunch.text.Translator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealGameTest {
    private static final Game<MastermindState> GAME = MastermindGame.create();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1122=1,0 1122=2,0                     | Row 2 contradicts row 1: no code fits both. Check their key pegs.
        1111=2,0 2222=2,0 3333=1,0            | Row 3 contradicts the rows before it: no code fits them all. Check their key pegs.
        1111=0,1                              | Row 1 cannot be right: no code answers 1111 with "0 black, 1 white".
        1122=1,0 1234=3,1                     | Row 2: "3 black, 1 white" cannot happen with 4 pegs.
        1122=1,0 12345=1,0                    | Row 2: A guess needs 4 pegs; this one has 5.
        1122=4,0 1122=4,0                     | Row 2 comes after row 1, which broke the code.
        1111=0,0 2222=0,0 3333=0,0 4444=0,0   | Row 4 is one too many: this board has 3 rows.
        """)
    void rowsThatCannotBeRightAreNamed(String rows, String message) {
        RealGame game = new RealGame(new Board(4, 6, 3, true), Puzzles.clues(rows));

        assertThat(game.replay().refusal().map(Translator.of(Language.EN)::say)).contains(message);
    }

    @Test
    void anUnfinishedGameIsReviewedAsFarAsItWent() {
        Review review = new Reviewer<>(
                        GAME,
                        new RealGame(Board.CLASSIC, Puzzles.clues("1122=1,0 1344=0,1"))
                                .replay()
                                .orElseThrow())
                .review(share -> {});

        assertThat(review.moves()).extracting(PlayedMove::after).containsExactly(256.0, 44.0);
        assertThat(review.result()).isCloseTo(2 + 118 / 44.0, within(1e-12));
        assertThat(review.accuracy()).isEmpty();
    }
}

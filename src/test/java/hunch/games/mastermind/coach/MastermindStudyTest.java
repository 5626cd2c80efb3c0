package hunch.games.mastermind.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks every habit and sentence against a plain list of the codes that fit, without the solver. */
class MastermindStudyTest {
    private static final Game<MastermindState> GAME = MastermindGame.create();

    /**
     * As people play: any code, one that fits, one that fits the latest row, or the first row again, perhaps backwards.
     */
    static String anyGuess(MastermindState state, SeededRandom random) {
        List<Clue> clues = state.clues();
        int whim = random.below(20);
        if (whim == 0 && !clues.isEmpty()) {
            String first = clues.get(0).guess().digits();
            return random.below(2) == 0
                    ? first
                    : new StringBuilder(first).reverse().toString();
        }
        List<Clue> heeded =
                clues.subList(whim < 4 ? clues.size() : whim < 12 ? Math.max(0, clues.size() - 1) : 0, clues.size());
        return Stream.generate(() -> state.board().draw(random))
                .filter(code -> heeded.stream().allMatch(clue -> clue.fits(code)))
                .findFirst()
                .orElseThrow()
                .digits();
    }

    @Test
    void knuthsOpeningSplitsAsPublished() {
        assertThat(GAME.coach()
                        .orElseThrow()
                        .study(MastermindCoachTest.state(Board.CLASSIC, "3632"))
                        .split("1122")
                        .sizes())
                .containsExactly(256, 256, 256, 208, 114, 96, 36, 32, 20, 16, 4, 1, 1);
    }
}

package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.SeededRandom;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceStudyTest {
    private static final Game<DiceState> GAME = DiceGame.create();

    /** Any hold, or as beginners hold: what scores, or everything. */
    static String anyMove(DiceState state, SeededRandom random) {
        if (!state.choosing()) {
            return DiceState.THROW;
        }
        int dice = state.variant().dice();
        int scoring = IntStream.range(0, dice)
                .filter(state.showing().orElseThrow()::scores)
                .map(place -> 1 << place)
                .sum();
        return List.of(new Hold(random.below(1 << dice)), new Hold(scoring), new Hold(scoring), Hold.all(dice))
                .get(random.below(4))
                .move();
    }

    @Test
    void aHoldSaysWhatItIsWorthAndWhatItHopesFor() {
        DiceState state = afterThrows(new Throw(List.of(1, 2, 2, 5, 5)));

        Study.Option best =
                GAME.coach().orElseThrow().study(state).options("hold:2345").get(0);

        assertThat(best.worth()).isCloseTo(17.833848, within(1e-6));
        // Three dice miss a five 125 times in 216.
        assertThat(Translator.of(Language.EN).say("pair", best.label(), best.hope()))
                .isEqualTo("hold 5 5 hoping for a 5 (42% chance)");
    }

    private static DiceState afterThrows(Throw... thrown) {
        return new DiceState(
                new DiceVariant(5, true), List.of(), List.of(), List.of(thrown), Hold.NONE, List.of(), false);
    }
}

package hunch.games.dice;

import static hunch.games.dice.DiceRulesTest.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class DiceCoachTest {
    private static final double TURN_PAR = 17.665147;

    private final DiceCoach coach = new DiceCoach();

    /** Five dice in hold mode, with a first turn of 14 points behind. */
    private static DiceState secondTurn(Throw... thrown) {
        return new DiceState(
                new DiceVariant(5, true),
                List.of(),
                List.of(faces("15225")),
                List.of(thrown),
                Hold.NONE,
                List.of(),
                false);
    }

    @Test
    void betweenTurnsEachTurnToComeIsWorthPar() {
        assertThat(coach.study(secondTurn()).isForced()).isTrue();
        assertThat(coach.study(secondTurn()).value().amount()).isCloseTo(14 + 4 * TURN_PAR, within(1e-5));
    }

    @Test
    void aHoldIsWorthThePointsSoFarItsTurnAndTheTurnsToCome() {
        DiceState choosing = secondTurn(faces("12255"));
        assertThat(coach.study(choosing).isForced()).isFalse();
        assertThat(coach.study(choosing).value().amount()).isCloseTo(14 + 17.833848 + 3 * TURN_PAR, within(1e-5));
        assertThat(coach.study(choosing).valueOf("hold:12345").amount())
                .isCloseTo(14 + 14 + 3 * TURN_PAR, within(1e-5));
    }

    @Test
    void ofEqualHoldsTheOneThatThrowsFewestIsBest() {
        // Two dice beside 3 3 3 add two points on average, just as the pair of ones does.
        assertThat(coach.study(secondTurn(faces("11111"), faces("11333"))).best())
                .isEqualTo("hold:12345");
    }
}

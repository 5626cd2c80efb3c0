package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Outcome;
import hunch.core.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceRulesTest {

    static Throw faces(String digits) {
        return new Throw(digits.chars().mapToObj(digit -> digit - '0').toList());
    }

    private DiceState after(String variant, String... moves) {
        DiceState state =
                DiceGame.create().variants().find(variant).orElseThrow().start(new SeededRandom(7));
        for (String move : moves) {
            state = state.play(move).orElseThrow();
        }
        return state;
    }

    @ParameterizedTest
    @CsvSource({"15225, 14", "21232, 6", "21234, 4", "22313, 10", "3423, 6", "66224, 16", "123, 0"})
    void facesThatShowTwiceOrMoreScoreTheirPips(String digits, int points) {
        Throw dice = faces(digits);
        assertThat(dice.points()).isEqualTo(points);
        assertThat(IntStream.range(0, digits.length())
                        .filter(dice::scores)
                        .map(dice.faces()::get)
                        .sum())
                .isEqualTo(points);
    }

    @Test
    void aTableHasThreeToTenDice() {
        assertThat(DiceGame.create().variants().all())
                .extracting(Variant::id)
                .hasSize(16)
                .startsWith("3")
                .contains("10", "3-hold")
                .endsWith("10-hold");
        assertThat(IntStream.range(0, 20).filter(DiceVariant::allows)).containsExactly(3, 4, 5, 6, 7, 8, 9, 10);
    }

    @Test
    void aSingleThrowIsAWholeRound() {
        assertThat(after("10").showing()).isEmpty();
        DiceState thrown = after("10", "throw");
        assertThat(thrown.showing().orElseThrow().faces()).hasSize(10);
        assertThat(thrown.outcome())
                .contains(new Outcome(true, thrown.showing().orElseThrow().points()));
    }

    @Test
    void heldDiceStayAndTheOthersFallTheSameForEveryPlayer() {
        List<Integer> first = after("5-hold", "throw").showing().orElseThrow().faces();
        List<Integer> all =
                after("5-hold", "throw", "hold:").showing().orElseThrow().faces();
        assertThat(after("5-hold", "throw", "hold:24").showing().orElseThrow().faces())
                .containsExactly(all.get(0), first.get(1), all.get(2), first.get(3), all.get(4));
    }

    @Test
    void aHeldDieMayBeReleased() {
        assertThat(after("5-hold", "throw", "hold:24", "hold:").scored())
                .isEqualTo(after("5-hold", "throw", "hold:", "hold:").scored());
    }

    @Test
    void endingATurnEarlyDoesNotChangeTheNextTurnsLuck() {
        assertThat(after("5-hold", "throw", "hold:12345", "throw").showing())
                .isEqualTo(after("5-hold", "throw", "hold:", "hold:1", "throw").showing());
    }

    @Test
    void aRoundScoresTheSumOfFiveTurns() {
        String[] moves = "throw hold:123 ".repeat(5).split(" ");
        assertThat(after("3-hold", Arrays.copyOf(moves, 9)).outcome()).isEmpty();
        DiceState end = after("3-hold", moves);
        int sum = IntStream.range(0, 5)
                .map(turn -> end.drawnThrows().get(3 * turn).points())
                .sum();
        assertThat(end.outcome()).contains(new Outcome(true, sum));
        assertThat(new DiceMatches().score(end)).isEqualTo(sum);
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw", "hold:6", "hold:11", "hold:x", "5"})
    void onlyAHoldFollowsAThrow(String move) {
        assertThat(after("5-hold", "throw").play(move).refusal()).isPresent();
    }

    @Test
    void aTurnStartsWithAThrow() {
        assertThat(after("5-hold").play("hold:1").refusal()).isPresent();
        assertThat(after("5-hold").askHint().refusal()).contains(Message.of("dice.refuse.throw-first"));
    }

    @Test
    void aHeldDieIsCountedOnceAmongTheFaces() {
        assertThat(after("5-hold", "throw", "hold:24").faceCounts().stream()
                        .mapToInt(count -> count)
                        .sum())
                .isEqualTo(8);
    }

    @Test
    void aRedrawKeepsTheTableAndChangesWhatIsToCome() {
        DiceState before = after("10-hold", "throw");
        DiceState redrawn = before.redraw(new SeededRandom(8));
        assertThat(redrawn.showing()).isEqualTo(before.showing());
        assertThat(redrawn.play("hold:").orElseThrow().showing())
                .isNotEqualTo(before.play("hold:").orElseThrow().showing());
    }

    @Test
    void eachThrowInHoldModeHasOneHintAndASingleThrowNone() {
        DiceState hinted = after("5-hold", "throw").askHint().orElseThrow();

        assertThat(hinted.askHint().refusal()).contains(Message.of("hint.no-more"));
        assertThat(hinted.play("hold:").orElseThrow().askHint().refusal()).isEmpty();
        assertThat(after("5").askHint().refusal()).contains(Message.of("dice.refuse.hint"));
    }

    @Test
    void facesAreHeldFromTheLeftAndOnlyAsOftenAsTheyShow() {
        assertThat(Hold.ofFaces(faces("52515"), List.of(5, 1, 5)).map(Hold::move))
                .contains("hold:134");
        assertThat(Hold.ofFaces(faces("52515"), List.of(2, 2))).isEmpty();
    }
}

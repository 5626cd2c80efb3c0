package hunch.games.guess;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Hint;
import hunch.core.Moves;
import hunch.core.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuessRulesTest {

    static GuessState after(Difficulty difficulty, int secret, String... moves) {
        GuessState state = new GuessState(difficulty, secret, List.of(), List.of(), false);
        for (String move : moves) {
            state = (move.equals(Moves.HINT) ? state.askHint() : state.play(move)).orElseThrow();
        }
        return state;
    }

    @Test
    void everyNumberFromOneToAHundredIsDrawn() {
        assertThat(IntStream.range(0, 2000)
                        .mapToObj(seed ->
                                Difficulty.EASY.start(new SeededRandom(seed)).secret())
                        .distinct()
                        .sorted())
                .isEqualTo(IntStream.rangeClosed(1, 100).boxed().toList());
    }

    @Test
    void aGuessIsToldWhereTheNumberLies() {
        GuessState state = after(Difficulty.MEDIUM, 30, "50", "25", "30");
        assertThat(state.attempts())
                .extracting(Attempt::answer)
                .containsExactly(Answer.LESS, Answer.GREATER, Answer.RIGHT);
        assertThat(state.outcome()).contains(new Outcome(true, 3));
    }

    @ParameterizedTest
    @CsvSource({"EASY, 10", "MEDIUM, 5", "HARD, 3"})
    void theLastChanceCanWinOrLose(Difficulty difficulty, int chances) {
        GuessState last = after(
                difficulty,
                100,
                IntStream.range(1, chances).mapToObj(String::valueOf).toArray(String[]::new));
        assertThat(last.outcome()).isEmpty();
        assertThat(last.play("100").orElseThrow().outcome()).contains(new Outcome(true, chances));
        assertThat(last.play("99").orElseThrow().outcome()).contains(new Outcome(false, chances));
    }

    @ParameterizedTest
    @CsvSource({
        "abc, no-number",
        "0, range",
        "101, range",
        "-5, range",
        "99999999999, range",
        "50, repeat",
        "050, repeat"
    })
    void aBadGuessIsRefusedWithItsReason(String typed, String reason) {
        assertThat(after(Difficulty.EASY, 30, "50").play(typed).refusal().map(Message::key))
                .contains("guess.refuse." + reason);
    }

    @Test
    void aGuessThatIsRuledOutIsStillLegal() {
        assertThat(after(Difficulty.EASY, 30, "50", "70").chancesLeft()).isEqualTo(8);
    }

    @Property(seed = "1", tries = 600)
    void everyFactIsTrueRulesSomethingOutAndLeavesTwo(
            @ForAll @IntRange(min = 1, max = 100) int secret, @ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        GuessState state = after(Difficulty.EASY, secret);
        while (state.outcome().isEmpty()) {
            if (random.below(2) == 0 && state.nextFact().isPresent()) {
                List<Integer> before = state.possible();
                state = state.askHint().orElseThrow();
                Message told = Lists.last(state.facts()).message();
                assertThat(state.possible()).contains(secret).hasSizeBetween(2, before.size() - 1);
                assertThat(state.possible())
                        .isEqualTo(before.stream()
                                .filter(number -> holds(told, number))
                                .toList());
            } else {
                state = state.play(World.anyMove(state, random)).value().orElse(state);
            }
        }
        assertThat(state.facts().stream().map(NumberFact::strength).toList())
                .hasSizeLessThan(4)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    /** What the words of a fact claim. */
    private static boolean holds(Message fact, int number) {
        int value = fact.details().isEmpty() ? 0 : (Integer) fact.details().get(0);
        return switch (fact.key()) {
            case "guess.fact.even" -> number % 2 == 0;
            case "guess.fact.odd" -> number % 2 == 1;
            case "guess.fact.divisible" -> number % value == 0;
            case "guess.fact.not-divisible" -> number % value != 0;
            case "guess.fact.digit-sum" ->
                String.valueOf(number).chars().map(digit -> digit - '0').sum() == value;
            default -> String.valueOf(number).endsWith(String.valueOf(value));
        };
    }

    @Test
    void aNumberWithNoSmallDivisorIsToldOneThatItLacks() {
        assertThat(after(Difficulty.EASY, 97, "hint", "hint").facts())
                .extracting(NumberFact::message)
                .endsWith(Message.of("guess.fact.not-divisible", 3));
    }

    @Test
    void theLastDigitIsToldWhenTheDigitSumWouldGiveTheNumberAway() {
        // Of the even multiples of four, only 100 has digits that add up to 1.
        GuessState state = after(Difficulty.EASY, 100, "hint", "hint", "hint");
        assertThat(Lists.last(state.facts()).message()).isEqualTo(Message.of("guess.fact.last-digit", 0));
        assertThat(state.possible()).containsExactly(20, 40, 60, 80, 100);
    }

    @Test
    void threeFactsAreFollowedByTheBestGuessOnce() {
        GuessState state = after(Difficulty.EASY, 48, "hint", "hint", "hint", "hint");
        assertThat(new GuessCoach().given(state))
                .extracting(Hint::text)
                .containsExactly(
                        Message.of("guess.fact.even"),
                        Message.of("guess.fact.divisible", 3),
                        Message.of("guess.fact.digit-sum", 12),
                        Message.of("guess.hint.best", "66"));
        assertThat(state.askHint().refusal()).contains(Message.of("hint.no-more"));
        assertThat(state.play("66").orElseThrow().askHint().value()).isPresent();
    }

    @Test
    void aRedrawPicksAnyNumberThatFits() {
        GuessState state = after(Difficulty.EASY, 30, "36", "25", "hint");
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> state.redraw(new SeededRandom(seed)).secret())
                        .distinct())
                .containsExactlyInAnyOrder(26, 28, 30, 32, 34);
    }

    @Test
    void aFactMayLeaveExactlyTwoNumbers() {
        assertThat(after(Difficulty.EASY, 11, "10", "14", Moves.HINT).possible())
                .containsExactly(11, 13);
    }

    @Test
    void theOfferOfAHintIsTheSameForEverySecretThatFits() {
        GuessCoach coach = new GuessCoach();

        assertThat(IntStream.of(41, 42, 43)
                        .mapToObj(secret -> after(Difficulty.EASY, secret, "40", "44"))
                        .map(state ->
                                List.of(coach.offer(state), state.askHint().refusal()))
                        .distinct())
                .hasSize(1);
    }
}

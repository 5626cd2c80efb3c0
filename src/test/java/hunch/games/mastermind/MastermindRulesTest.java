package hunch.games.mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Matches;
import hunch.core.Outcome;
import hunch.core.Variant;
import hunch.games.mastermind.coach.MastermindGame;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastermindRulesTest {
    private static final Game<MastermindState> GAME = MastermindGame.create();

    private static Board board(String id) {
        return (Board) GAME.variants().find(id).orElseThrow();
    }

    private MastermindState after(Board board, String secret, String... guesses) {
        MastermindState state = new MastermindState(board, new Code(secret), List.of(), 0);
        for (String guess : guesses) {
            state = state.play(guess).orElseThrow();
        }
        return state;
    }

    @ParameterizedTest
    @CsvSource({
        "1234, 1122, 1, 1",
        "1234, 1111, 1, 0",
        "1122, 2211, 0, 4",
        "1123, 3111, 1, 2",
        "1234, 5656, 0, 0",
        "0909, 9000, 1, 2"
    })
    void keyPegsCountPlacesAndThenColours(String code, String guess, int black, int white) {
        assertThat(new Code(code).answer(new Code(guess))).isEqualTo(new Feedback(black, white));
    }

    @Property(seed = "2")
    void scoringIsSymmetricAndNeverImpossible(
            @ForAll @IntRange(min = 2, max = 6) int pegs,
            @ForAll @IntRange(min = 2, max = 10) int colours,
            @ForAll long seed) {
        Board board = new Board(pegs, colours, 12, true);
        SeededRandom random = new SeededRandom(seed);
        Code one = board.draw(random);
        Code other = board.draw(random);
        assertThat(one.answer(other)).isEqualTo(other.answer(one)).matches(keys -> keys.canHappenOn(pegs));
    }

    @Test
    void fourPegsHaveFourteenAnswers() {
        assertThat(IntStream.range(0, 36).filter(both -> new Feedback(both / 6, both % 6).canHappenOn(4)))
                .hasSize(14);
        assertThat(new Feedback(3, 1).canHappenOn(4)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"classic, 1296", "easy, 360", "2x10-1, 100", "3x3-5-unique, 6"})
    void everyLegalCodeIsDrawnAndNoOther(String variant, int codes) {
        Set<Code> drawn = new HashSet<>();
        for (int seed = 0; seed < 20 * codes; seed++) {
            drawn.add(board(variant).start(new SeededRandom(seed)).secret());
        }
        assertThat(drawn)
                .hasSize(codes)
                .allMatch(code -> board(variant).code(code.digits()).value().isPresent());
    }

    @ParameterizedTest
    @CsvSource({
        "classic, 112, length",
        "classic, 11223, length",
        "classic, 1127, colour",
        "classic, 11x2, colour",
        "easy, 1123, repeat"
    })
    void aBadGuessIsRefusedWithItsReason(String variant, String guess, String reason) {
        assertThat(after(board(variant), "1234").play(guess).refusal().map(Message::key))
                .contains("mastermind.refuse." + reason);
    }

    @Test
    void theTwelfthGuessCanWinOrLose() {
        MastermindState last =
                after(Board.CLASSIC, "1234", Collections.nCopies(11, "1111").toArray(String[]::new));
        assertThat(last.outcome()).isEmpty();
        assertThat(last.play("1234").orElseThrow().outcome()).contains(new Outcome(true, 12));
        assertThat(last.play("1243").orElseThrow().outcome()).contains(new Outcome(false, 12));
    }

    @Test
    void everyBoardWithinTheLimitsHasOneId() {
        assertThat(GAME.variants().all())
                .extracting(Variant::id)
                .doesNotHaveDuplicates()
                .hasSize(12 * (5 * 9 + 9 + 8 + 7 + 6 + 5))
                .startsWith("easy", "classic", "hard");
        assertThat(GAME.variants().all()).allMatch(board -> board(board.id()).equals(board));
        assertThat(Stream.of("4x6-12", "7x6-12", "4x11-12", "4x6-13", "5x4-9-unique", "1x6-1", "4x6-0"))
                .allMatch(id -> GAME.variants().find(id).isEmpty());
    }

    @Test
    void eachGuessHasThreeHints() {
        Result<MastermindState> three = after(Board.CLASSIC, "1234")
                .askHint()
                .then(MastermindState::askHint)
                .then(MastermindState::askHint);
        assertThat(three.orElseThrow().hintsAsked()).isEqualTo(3);
        assertThat(three.then(MastermindState::askHint).refusal()).isPresent();
        assertThat(three.then(state -> state.play("1122")).orElseThrow().hintsAsked())
                .isZero();
    }

    @Test
    void aRedrawPicksAnyCodeThatFits() {
        MastermindState state = after(Board.CLASSIC, "3632", "1122", "1344", "3526");
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed -> state.redraw(new SeededRandom(seed)).secret())
                        .distinct())
                .hasSize(7)
                .allMatch(secret -> state.clues().stream().allMatch(clue -> clue.fits(secret)));
    }

    @Test
    void inAMatchAnUnbrokenCodeCountsOneMoreThanTheLimit() {
        Board board = new Board(4, 6, 2, true);
        Matches<MastermindState> match = GAME.matches().orElseThrow();

        assertThat(match.score(after(board, "1234", "1111", "1234"))).isEqualTo(2);
        assertThat(match.score(after(board, "1234", "1111", "2222"))).isEqualTo(3);
    }
}

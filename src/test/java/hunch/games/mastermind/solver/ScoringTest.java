package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static hunch.games.mastermind.solver.Puzzles.clues;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoringTest {
    private final SeededRandom random = new SeededRandom(1);

    private static int number(Feedback feedback) {
        return Answers.of(feedback.black(), feedback.black() + feedback.white());
    }

    private static int fastAnswer(Code secret, Code guess) {
        return Features.of(Packed.of(secret)).answer(Features.of(Packed.of(guess)));
    }

    @ParameterizedTest
    @CsvSource({"1234,1122,1,1", "1234,1111,1,0", "1122,2211,0,4", "1123,3111,1,2", "1234,5656,0,0"})
    void keyPegsAreThoseOfTheRulesEitherWayRound(String code, String guess, int black, int white) {
        Feedback expected = new Feedback(black, white);
        assertThat(PlainSolver.score(new Code(code), new Code(guess))).isEqualTo(expected);
        assertThat(fastAnswer(new Code(code), new Code(guess))).isEqualTo(number(expected));
        assertThat(fastAnswer(new Code(guess), new Code(code))).isEqualTo(number(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x10", "4x6", "5x8", "6x2", "6x3", "6x10", "6x6-unique"})
    void fastScorersAgreeWithThePlainOne(String name) {
        Board board = board(name);
        BatchScorer scorer = new BatchScorer(board.pegs());
        for (int count = 1; count < 200; count += 3) {
            List<Code> codes = Stream.generate(() -> Puzzles.anyCode(board, random))
                    .limit(count)
                    .toList();
            Code guess = Puzzles.anyCode(board, random);
            int[] expected = new int[Answers.count(board.pegs())];
            for (Code code : codes) {
                int answer = number(PlainSolver.score(code, guess));
                assertThat(fastAnswer(code, guess)).isEqualTo(answer);
                expected[answer]++;
            }
            int[] sizes = new int[expected.length];
            scorer.measureParts(Batch.of(codes.stream().mapToInt(Packed::of).toArray()), Packed.of(guess), sizes);
            assertThat(sizes).isEqualTo(expected);
        }
    }

    /** The last position is too large for the table of answers. */
    @ParameterizedTest
    @CsvSource({"4x6,1122=1;0", "5x7-unique,12345=1;2", "6x8,112233=1;1 345678=2;1 818283=0;2"})
    void partsCountedForAllGuessesAtOnceAreThoseCountedOneByOne(String name, String given) {
        Position position = Position.of(board(name), clues(given.replace(';', ',')));
        SearchSpace space = new SearchSpace(position, Budget.unlimited());
        Subset set = new Subset(
                IntStream.range(0, 30).map(i -> i * position.size() / 30).toArray());
        List<Code> codes = Arrays.stream(set.members)
                .mapToObj(member -> Packed.toCode(space.code(member)))
                .toList();
        GuessList guesses = space.counter().guesses();
        PartCounts counts = space.counter().countAll(set);
        for (int trial = 0; trial < 300; trial++) {
            int batch = random.below(guesses.batches() - 1);
            int bit = random.below(Batch.SIZE);
            int parts = PlainSolver.parts(codes, Packed.toCode(guesses.guess(batch, bit)))
                    .size();
            assertThat((counts.exactly(batch, parts) >>> bit) & 1).isOne();
        }
        assertThat(space.countForMost(set).most()).isEqualTo(counts.most());
        int mostByMember = codes.stream()
                .mapToInt(code -> PlainSolver.parts(codes, code).size())
                .max()
                .orElseThrow();
        assertThat(counts.anyPossibleMakes(mostByMember)).isTrue();
        assertThat(counts.anyPossibleMakes(mostByMember + 1)).isFalse();
    }

    @Test
    void ordersOfTheSamePegsComeOnceEachAndAscending() {
        assertThat(IntStream.iterate(0x112A, code -> code != 0, Packed::nextOrder)
                        .mapToObj(code -> Packed.toCode(code).digits()))
                .containsExactly(
                        "1120", "1102", "1210", "1201", "1012", "1021", "2110", "2101", "2011", "0112", "0121", "0211");
    }
}

package hunch.games.mastermind.solver;

import static hunch.games.mastermind.solver.Puzzles.board;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FamilyScoringTest {
    private static final int MOST_CODES = 200;
    private static final Map<Strategy, Criterion> CRITERIA = Map.of(
            Strategy.KNUTH,
            new Criterion.LargestPart(),
            Strategy.PARTS,
            new Criterion.MostParts(),
            Strategy.ENTROPY,
            new Entropy(MOST_CODES));

    private final SeededRandom random = new SeededRandom(4);

    private List<Code> anyCodes(Board board, int count) {
        return Stream.generate(() -> Puzzles.anyCode(board, random))
                .limit(count)
                .toList();
    }

    private static Map<Feedback, Long> plainSizes(List<Code> codes, Code guess) {
        return codes.stream()
                .collect(Collectors.groupingBy(code -> PlainSolver.score(code, guess), Collectors.counting()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2x2", "3x10", "4x6", "5x8", "6x2", "6x10", "6x6-unique"})
    void penaltyIsThePlainOneWheneverItIsBelowTheLimit(String name) {
        for (int count = 1; count < MOST_CODES; count += 7) {
            List<Code> codes = anyCodes(board(name), count);
            Batch[] batches = Batch.of(codes.stream().mapToInt(Packed::of).toArray());
            for (Criterion criterion : CRITERIA.values()) {
                FamilyScorer scorer = new FamilyScorer(batches, criterion);
                for (Code guess : anyCodes(board(name), 3)) {
                    long plain = plainSizes(codes, guess).values().stream()
                            .mapToLong(size -> criterion.ofPart(size.intValue()))
                            .reduce(0, criterion::combine);
                    int packed = Packed.of(guess);
                    assertThat(scorer.startFamily(Features.of(packed).colours()))
                            .isLessThanOrEqualTo(plain);
                    assertThat(scorer.penalty(packed, plain + 1)).isEqualTo(plain);
                    assertThat(scorer.penalty(packed, plain - 1)).isGreaterThanOrEqualTo(plain - 1);
                }
            }
        }
    }

    /** Small positions count the parts of many guesses at once, and large ones score the guesses one by one. */
    @ParameterizedTest
    @ValueSource(strings = {"2x9", "3x6", "4x5", "5x4", "6x3", "5x6-unique"})
    void positionsOfEverySizeGetThePlainChoice(String name) {
        Board board = board(name);
        PlainSolver plain = new PlainSolver(board);
        for (int mostCodes = 4; mostCodes < MOST_CODES; mostCodes += 1 + mostCodes / 4) {
            List<Clue> clues = Puzzles.randomClues(board, mostCodes, random);
            Position position = Position.of(board, clues);
            CRITERIA.forEach((strategy, criterion) -> assertThat(
                            Packed.toCode(new OneStepChooser(board, criterion).choose(position)))
                    .as("%s %s", strategy, clues)
                    .isEqualTo(plain.choose(plain.fitting(clues), strategy)));
        }
    }
}

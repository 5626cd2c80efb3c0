package hunch.games.dice;

import static hunch.games.dice.DiceRulesTest.faces;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.SeededRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HoldSolverTest {
    private static final Map<List<Object>, Double> TRIED = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "4, 5.898148, 9.809378, 12.620267",
        "5, 9.060571, 14.130730, 17.665147",
        "8, 20.185714, 28.037936, 32.905134"
    })
    void expectedPointsWithBestHolds(int dice, double one, double two, double three) {
        assertThat(IntStream.of(1, 2, 3)
                        .mapToDouble(new HoldSolver(dice)::expected)
                        .toArray())
                .containsExactly(new double[] {one, two, three}, within(5e-7));
    }

    @ParameterizedTest
    @CsvSource({"12255, 2, 55, 17.833848", "12255, 1, 2255, 15.166667", "66666, 2, 66666, 30", "12255, 0, 12255, 14"})
    void theBestHoldDependsOnTheThrowsToCome(String showing, int throwsToCome, String held, double worth) {
        HoldSolver solver = new HoldSolver(5);
        Hold best = solver.best(faces(showing), throwsToCome);
        assertThat(best.from(faces(showing))).isEqualTo(faces(held));
        assertThat(solver.expected(faces(showing), best, throwsToCome)).isCloseTo(worth, within(5e-7));
    }

    /** A die scores unless all the others miss its face. */
    @ParameterizedTest
    @ValueSource(ints = {3, 6, 7, 9, 10})
    void oneThrowMatchesItsFormula(int dice) {
        assertThat(new HoldSolver(dice).expected(1))
                .isCloseTo(3.5 * dice * (1 - Math.pow(5.0 / 6, dice - 1)), within(1e-9));
    }

    @Property(seed = "3", tries = 25)
    void agreesWithTryingEveryHoldAndEveryFall(@ForAll long seed) {
        Throw showing = Throw.draw(3, new SeededRandom(seed));
        HoldSolver solver = new HoldSolver(3);
        assertThat(solver.expected(showing, solver.best(showing, 2), 2))
                .isCloseTo(exhaustive(showing, 2), within(1e-9));
    }

    private static double exhaustive(Throw showing, int throwsToCome) {
        List<Object> key = List.of(showing, throwsToCome);
        if (throwsToCome == 0 || TRIED.containsKey(key)) {
            return TRIED.getOrDefault(key, (double) showing.points());
        }
        double best = 0;
        for (int places = 0; places < 8; places++) {
            double sum = 0;
            for (int fall = 0; fall < 216; fall++) {
                Throw fresh = new Throw(List.of(1 + fall % 6, 1 + fall / 6 % 6, 1 + fall / 36));
                sum += exhaustive(new Hold(places).rethrow(showing, fresh), throwsToCome - 1);
            }
            best = Math.max(best, sum / 216);
        }
        TRIED.put(key, best);
        return best;
    }
}

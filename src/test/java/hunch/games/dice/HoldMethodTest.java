package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HoldMethodTest {
    private static final int TURNS = 20_000;

    /** The coach gives the method as its tip whatever the number of dice. */
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10})
    void theMethodIsWithinThreePercentOfParWithAnyNumberOfDice(int dice) {
        SeededRandom random = new SeededRandom(dice);

        double points = IntStream.range(0, TURNS)
                .map(turn -> playTurn(dice, random))
                .average()
                .orElseThrow();

        assertThat(points).isGreaterThan(0.97 * new HoldSolver(dice).expected(3));
    }

    private static int playTurn(int dice, SeededRandom random) {
        Throw showing = Throw.draw(dice, random);
        for (int throwsLeft = 2; throwsLeft > 0; throwsLeft--) {
            List<Integer> faces = new ArrayList<>(
                    HoldMethod.hold(showing, throwsLeft).from(showing).faces());
            faces.addAll(Throw.draw(dice - faces.size(), random).faces());
            showing = new Throw(faces);
        }
        return showing.points();
    }
}

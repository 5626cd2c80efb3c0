package hunch.games.dice;

import java.util.HashMap;
import java.util.Map;

/**
 * Computes the exact best holds for one turn.
 *
 * <p>Only the number of dice that show each face matters, so ten dice make 8,008 different handfuls rather than 60
 * million. A handful is packed into an {@code int}, four bits for the count of each face, so that adding a die is an
 * addition.
 */
public final class HoldSolver {
    private static final int BITS_PER_FACE = 4;

    /** Holds whose values differ by less than this differ by rounding alone. */
    private static final double TIE = 1e-9;

    private final int dice;

    /** The caches of the two methods with the same names, keyed by the throws to come and then by the handful. */
    private final Map<Integer, Map<Integer, Double>> afterThrowing = new HashMap<>();

    private final Map<Integer, Map<Integer, Double>> afterBestHold = new HashMap<>();

    public HoldSolver(int dice) {
        this.dice = dice;
    }

    /** Returns the expected points of a turn that has not begun. */
    public synchronized double expected(int throwsToCome) {
        return afterThrowing(0, 0, throwsToCome);
    }

    /**
     * Returns the expected points of the turn if {@code hold} is kept for the next throw and later holds are the best.
     */
    public synchronized double expected(Throw showing, Hold hold, int throwsToCome) {
        Throw held = hold.from(showing);
        if (held.faces().size() == dice) {
            return showing.points();
        }
        return afterThrowing(
                held.faces().stream().mapToInt(HoldSolver::die).sum(),
                held.faces().size(),
                throwsToCome);
    }

    /** Returns the hold with the most expected points. A tie goes to the hold that throws the fewest dice. */
    public synchronized Hold best(Throw showing, int throwsToCome) {
        Hold best = Hold.all(dice);
        double bestValue = showing.points();
        for (int places = 0; places < 1 << dice && throwsToCome > 0; places++) {
            Hold hold = new Hold(places);
            double value = expected(showing, hold, throwsToCome);
            boolean holdsMore = Integer.bitCount(places) > Integer.bitCount(best.places());
            if (value > bestValue + TIE || (value > bestValue - TIE && holdsMore)) {
                best = hold;
                bestValue = value;
            }
        }
        return best;
    }

    /**
     * Returns the expected points after keeping {@code handful}, which has {@code size} dice, and throwing the rest. It
     * adds one die at a time and averages over the six faces.
     */
    private double afterThrowing(int handful, int size, int throwsToCome) {
        if (size == dice) {
            return throwsToCome == 1 ? points(handful) : afterBestHold(handful, size, throwsToCome - 1);
        }
        Map<Integer, Double> known = afterThrowing.computeIfAbsent(throwsToCome, unused -> new HashMap<>());
        Double value = known.get(handful);
        if (value == null) {
            double sum = 0;
            for (int face = 1; face <= Throw.SIDES; face++) {
                sum += afterThrowing(handful + die(face), size + 1, throwsToCome);
            }
            value = sum / Throw.SIDES;
            known.put(handful, value);
        }
        return value;
    }

    /**
     * Returns the expected points of the best hold within {@code handful}. It compares holding all of it with the best
     * hold after removing any one die.
     */
    private double afterBestHold(int handful, int size, int throwsToCome) {
        Map<Integer, Double> known = afterBestHold.computeIfAbsent(throwsToCome, unused -> new HashMap<>());
        Double value = known.get(handful);
        if (value == null) {
            double best = size == dice ? points(handful) : afterThrowing(handful, size, throwsToCome);
            for (int face = 1; face <= Throw.SIDES; face++) {
                if (count(handful, face) > 0) {
                    best = Math.max(best, afterBestHold(handful - die(face), size - 1, throwsToCome));
                }
            }
            value = best;
            known.put(handful, value);
        }
        return value;
    }

    private static int die(int face) {
        return 1 << (BITS_PER_FACE * (face - 1));
    }

    private static int count(int handful, int face) {
        return handful / die(face) % (1 << BITS_PER_FACE);
    }

    private static int points(int handful) {
        int points = 0;
        for (int face = 1; face <= Throw.SIDES; face++) {
            points += count(handful, face) >= 2 ? face * count(handful, face) : 0;
        }
        return points;
    }
}

package hunch.games.dice;

import java.util.ArrayList;
import java.util.List;

/**
 * The rule for holding dice that the lesson teaches. Hold matching 4s, 5s and 6s; with one throw left, 3s too. While
 * three or more dice are unheld, add a lone 6, then a lone 5. Throw the rest again.
 */
final class HoldMethod {
    /** A lone high die is held only while at least this many dice are still unheld. */
    static final int UNHELD_DICE = 3;

    /** The lowest face that is worth holding alone. */
    static final int LOWEST_LONE_FACE = 5;

    private HoldMethod() {}

    /** Returns the lowest face whose matching dice are worth holding. */
    static int lowestSet(int throwsLeft) {
        return throwsLeft == 1 ? 3 : 4;
    }

    static Hold hold(Throw showing, int throwsLeft) {
        List<Integer> held = new ArrayList<>(showing.faces().stream()
                .filter(face -> face >= lowestSet(throwsLeft) && showing.count(face) >= 2)
                .toList());
        for (int face = Throw.SIDES; face >= LOWEST_LONE_FACE; face--) {
            if (showing.count(face) == 1 && showing.faces().size() - held.size() >= UNHELD_DICE) {
                held.add(face);
            }
        }
        return Hold.ofFaces(showing, held).orElseThrow();
    }
}

package hunch.games.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rule of thumb for holding dice, which the lesson teaches and the coach's tips repeat. */
final class HoldMethod {
    /** A lone high die is held only while at least this many dice are still unheld. */
    private static final int UNHELD_DICE = 3;

    private HoldMethod() {}

    static Hold hold(Throw showing, int throwsLeft) {
        List<Integer> faces = showing.faces();
        if (matching(showing, 3).equals(faces)) {
            return Hold.all(faces.size());
        }
        boolean lastThrow = throwsLeft == 1;
        List<Integer> held = new ArrayList<>(matching(showing, lastThrow ? 3 : 4));
        if (lastThrow && !held.isEmpty() && showing.count(2) >= 2) {
            held.addAll(Collections.nCopies(showing.count(2), 2));
        }
        for (int high : List.of(6, 5)) {
            if (showing.count(high) == 1 && faces.size() - held.size() >= UNHELD_DICE) {
                held.add(high);
            }
        }
        return Hold.ofFaces(showing, held).orElseThrow();
    }

    /** Returns the faces of the scoring dice that show {@code lowest} or more. */
    private static List<Integer> matching(Throw showing, int lowest) {
        return showing.faces().stream()
                .filter(face -> face >= lowest && showing.count(face) >= 2)
                .toList();
    }
}

package hunch.games.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The dice that stay on the table while the others are thrown again. Holding all of them ends the turn.
 *
 * @param places a bit set of the held dice, in which the lowest bit is the first die
 */
public record Hold(int places) {
    public static final Hold NONE = new Hold(0);

    /** The start of a hold's move text. One digit follows for each held die, with 0 for the tenth: {@code hold:245}. */
    private static final String PREFIX = "hold:";

    private static final String DIGITS = "1234567890";

    public static Hold all(int dice) {
        return new Hold((1 << dice) - 1);
    }

    /**
     * Returns a hold of the leftmost dice that show the {@code wanted} faces, or empty if {@code showing} lacks any of
     * them.
     */
    public static Optional<Hold> ofFaces(Throw showing, List<Integer> wanted) {
        List<Integer> missing = new ArrayList<>(wanted);
        Hold hold = NONE;
        for (int place = 0; place < showing.faces().size(); place++) {
            if (missing.remove(showing.faces().get(place))) {
                hold = hold.toggle(place);
            }
        }
        return missing.isEmpty() ? Optional.of(hold) : Optional.empty();
    }

    public static Optional<Hold> ofMove(String move, int dice) {
        if (!move.startsWith(PREFIX)) {
            return Optional.empty();
        }
        Hold hold = NONE;
        for (int i = PREFIX.length(); i < move.length(); i++) {
            int place = DIGITS.indexOf(move.charAt(i));
            if (place < 0 || place >= dice || hold.has(place)) {
                return Optional.empty();
            }
            hold = hold.toggle(place);
        }
        return Optional.of(hold);
    }

    public boolean has(int place) {
        return (places >> place & 1) == 1;
    }

    public Hold toggle(int place) {
        return new Hold(places ^ (1 << place));
    }

    public String move() {
        StringBuilder move = new StringBuilder(PREFIX);
        IntStream.range(0, DIGITS.length()).filter(this::has).forEach(place -> move.append(DIGITS.charAt(place)));
        return move.toString();
    }

    /** Returns the held dice of {@code showing}, in ascending order. */
    public Throw from(Throw showing) {
        return new Throw(IntStream.range(0, showing.faces().size())
                .filter(this::has)
                .mapToObj(showing.faces()::get)
                .sorted()
                .toList());
    }

    /**
     * Returns {@code showing} with each die that is not held replaced by the die at the same place in {@code fresh}.
     */
    Throw rethrow(Throw showing, Throw fresh) {
        return new Throw(IntStream.range(0, showing.faces().size())
                .mapToObj(place -> (has(place) ? showing : fresh).faces().get(place))
                .toList());
    }
}

package hunch.games.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Which dice stay on the table while the others are thrown again. Holding all of them ends the turn.
 *
 * @param places one bit for each die, the first die lowest
 */
public record Hold(int places) {
    public static final Hold NONE = new Hold(0);

    /** As a move, a hold is this prefix and the digits of its places, the tenth being 0: {@code hold:245}. */
    private static final String PREFIX = "hold:";

    private static final String DIGITS = "1234567890";

    public static Hold all(int dice) {
        return new Hold((1 << dice) - 1);
    }

    /** The first dice that show the wanted faces; empty when they are not all on the table. */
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

    /** The held dice alone, ascending. */
    public Throw from(Throw showing) {
        return new Throw(IntStream.range(0, showing.faces().size())
                .filter(this::has)
                .mapToObj(showing.faces()::get)
                .sorted()
                .toList());
    }

    /** The table after the dice that are not held have fallen as in {@code fresh}. */
    Throw rethrow(Throw showing, Throw fresh) {
        return new Throw(IntStream.range(0, showing.faces().size())
                .mapToObj(place -> (has(place) ? showing : fresh).faces().get(place))
                .toList());
    }
}

package hunch.games.mastermind;

import java.util.AbstractList;
import java.util.Objects;

/**
 * A list of every code of a given size, as digits in counting order. There may be a million, so each is built on
 * demand.
 */
final class AllCodes extends AbstractList<String> {
    private final int pegs;
    private final int colours;

    AllCodes(int pegs, int colours) {
        this.pegs = pegs;
        this.colours = colours;
    }

    @Override
    public int size() {
        return (int) Math.pow(colours, pegs);
    }

    @Override
    public String get(int index) {
        StringBuilder digits = new StringBuilder();
        for (int rest = Objects.checkIndex(index, size()); digits.length() < pegs; rest /= colours) {
            digits.append(Code.DIGITS.charAt(rest % colours));
        }
        return digits.reverse().toString();
    }
}

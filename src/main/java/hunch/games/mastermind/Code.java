package hunch.games.mastermind;

import hunch.base.Message;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A row of pegs, each written as its colour's digit. */
public record Code(String digits) {
    /** The digits in the order of their colours: pink, the tenth, is typed as 0. */
    public static final String DIGITS = "1234567890";

    public Code {
        for (int peg = 0; peg < digits.length(); peg++) {
            if (DIGITS.indexOf(digits.charAt(peg)) < 0) {
                throw new IllegalArgumentException("code " + digits);
            }
        }
    }

    public static Message colourName(int colour) {
        return Message.of("mastermind.colour." + DIGITS.charAt(colour));
    }

    public int pegs() {
        return digits.length();
    }

    /** Returns the colour of {@code peg}. Pegs and colours both count from 0. */
    public int colourAt(int peg) {
        return DIGITS.indexOf(digits.charAt(peg));
    }

    /** Returns the distinct colours of this code, in order of first appearance. */
    public List<Integer> colours() {
        return IntStream.range(0, pegs()).map(this::colourAt).distinct().boxed().toList();
    }

    public int colourCount() {
        int colours = 0;
        for (int peg = 0; peg < pegs(); peg++) {
            colours |= 1 << colourAt(peg);
        }
        return Integer.bitCount(colours);
    }

    public int count(int colour) {
        return (int)
                digits.chars().filter(digit -> digit == DIGITS.charAt(colour)).count();
    }

    /** Returns every legal code on {@code board} that differs from this one in exactly {@code places} pegs. */
    public Stream<Code> changedIn(int places, Board board) {
        return changedFrom(0, places, board.colours()).filter(code -> board.repeats() || code.colourCount() == pegs());
    }

    private Stream<Code> changedFrom(int firstPeg, int places, int colours) {
        if (places == 0) {
            return Stream.of(this);
        }
        return IntStream.range(firstPeg, pegs())
                .boxed()
                .flatMap(peg -> IntStream.range(0, colours)
                        .filter(colour -> colour != colourAt(peg))
                        .mapToObj(colour ->
                                new Code(digits.substring(0, peg) + DIGITS.charAt(colour) + digits.substring(peg + 1)))
                        .flatMap(code -> code.changedFrom(peg + 1, places - 1, colours)));
    }

    public List<Message> colourNames() {
        return IntStream.range(0, pegs())
                .mapToObj(peg -> colourName(colourAt(peg)))
                .toList();
    }

    /** Returns the key pegs that {@code guess} earns if this code is the secret. */
    public Feedback answer(Code guess) {
        int[] unmatched = new int[DIGITS.length()];
        int black = 0;
        for (int peg = 0; peg < pegs(); peg++) {
            unmatched[colourAt(peg)]++;
            black += colourAt(peg) == guess.colourAt(peg) ? 1 : 0;
        }
        int rightColours = 0;
        for (int peg = 0; peg < pegs(); peg++) {
            rightColours += unmatched[guess.colourAt(peg)]-- > 0 ? 1 : 0;
        }
        return new Feedback(black, rightColours - black);
    }

    @Override
    public String toString() {
        return digits;
    }
}

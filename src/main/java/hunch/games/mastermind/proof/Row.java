package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Feedback;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A guess and its key pegs, seen as lists of claims about the secret code.
 *
 * @param number the row's number on the board, from 1
 * @param places claims such as "place 1 is red"; each true one earns a black key peg
 * @param amounts claims such as "at least two reds"; each true one earns a key peg, black or white
 * @param colours one claim for each colour of the row: that the code has it at least as often as the row does
 */
record Row(int number, Feedback keys, List<Fact> places, List<Fact> amounts, List<Fact> colours) {
    static List<Row> of(List<Clue> clues) {
        return IntStream.range(0, clues.size())
                .mapToObj(index -> of(index + 1, clues.get(index)))
                .toList();
    }

    private static Row of(int number, Clue clue) {
        List<Fact> places = new ArrayList<>();
        List<Fact> amounts = new ArrayList<>();
        for (int peg = 0; peg < clue.guess().pegs(); peg++) {
            int colour = clue.guess().colourAt(peg);
            places.add(Fact.is(peg, colour));
            amounts.add(Fact.atLeast(colour, Claims.about(colour, places).size()));
        }
        return new Row(number, clue.feedback(), places, amounts, Fact.strongest(amounts));
    }

    /** Returns whether {@code code}, given as one {@code IS} fact per place, would give this row its key pegs. */
    boolean isEarnedBy(List<Fact> code) {
        return Claims.where(places, code::contains).size() == keys.black()
                && Claims.where(
                                        amounts,
                                        claim -> Claims.about(claim.colour(), code)
                                                        .size()
                                                >= claim.number())
                                .size()
                        == total();
    }

    int total() {
        return keys.black() + keys.white();
    }

    /** Returns every combination of {@code size} of the {@code rows}, each in board order. */
    static List<List<Row>> combinations(List<Row> rows, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        List<List<Row>> combinations = new ArrayList<>();
        for (int last = size - 1; last < rows.size(); last++) {
            for (List<Row> start : combinations(rows.subList(0, last), size - 1)) {
                combinations.add(Lists.plus(start, rows.get(last)));
            }
        }
        return combinations;
    }
}

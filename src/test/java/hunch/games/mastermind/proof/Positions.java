package hunch.games.mastermind.proof;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.ArrayList;
import java.util.List;

/** Positions drawn from a seed, and the plainest possible way to tell what they make true. */
public final class Positions {
    private Positions() {}

    /** The answers of one secret to a few wrong guesses, some of which differ from the last in one peg alone. */
    public static List<Clue> draw(Board board, SeededRandom random) {
        Code secret = board.draw(random);
        int rows = 1 + random.below(board.pegs() + 1);
        List<Clue> clues = new ArrayList<>();
        while (clues.size() < rows) {
            char[] digits = board.draw(random).digits().toCharArray();
            if (!clues.isEmpty() && random.below(4) == 0) {
                char changed = digits[0];
                digits = Lists.last(clues).guess().digits().toCharArray();
                digits[random.below(digits.length)] = changed;
            }
            board.code(new String(digits))
                    .value()
                    .filter(guess -> !guess.equals(secret))
                    .ifPresent(guess -> clues.add(new Clue(guess, secret.answer(guess))));
        }
        return clues;
    }

    public static List<Code> codes(Board board) {
        List<String> starts = List.of("");
        for (int peg = 0; peg < board.pegs(); peg++) {
            starts = starts.stream()
                    .flatMap(
                            start -> Code.DIGITS.chars().limit(board.colours()).mapToObj(digit -> start + (char) digit))
                    .toList();
        }
        return starts.stream()
                .flatMap(digits -> board.code(digits).value().stream())
                .toList();
    }

    public static List<Code> fitting(List<Code> codes, List<Clue> clues, List<Fact> facts) {
        return codes.stream()
                .filter(code -> facts.stream().allMatch(fact -> isTrue(fact, code)))
                .filter(code -> clues.stream().allMatch(clue -> clue.fits(code)))
                .toList();
    }

    public static boolean isTrue(Fact fact, Code code) {
        return switch (fact.kind()) {
            case IS -> code.colourAt(fact.number()) == fact.colour();
            case IS_NOT -> code.colourAt(fact.number()) != fact.colour();
            case AT_LEAST -> times(fact.colour(), code) >= fact.number();
            case AT_MOST -> times(fact.colour(), code) <= fact.number();
        };
    }

    static int times(int colour, Code code) {
        int times = 0;
        for (int peg = 0; peg < code.pegs(); peg++) {
            times += code.colourAt(peg) == colour ? 1 : 0;
        }
        return times;
    }

    static List<Fact> everyFact(Board board) {
        List<Fact> facts = new ArrayList<>();
        for (int colour = 0; colour < board.colours(); colour++) {
            for (int peg = 0; peg < board.pegs(); peg++) {
                facts.addAll(List.of(
                        Fact.is(peg, colour),
                        Fact.isNot(peg, colour),
                        Fact.atLeast(colour, peg + 1),
                        Fact.atMost(colour, peg)));
            }
        }
        return facts;
    }

    static List<Clue> cited(Step step, List<Clue> clues) {
        return step.rows().stream().map(row -> clues.get(row - 1)).toList();
    }

    static List<Fact> used(List<Integer> uses, Proof proof) {
        return uses.stream()
                .flatMap(use -> proof.steps().get(use - 1).facts().stream())
                .toList();
    }
}

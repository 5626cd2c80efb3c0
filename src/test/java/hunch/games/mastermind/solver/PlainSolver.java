package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The definitions written out with no trick but a memory, for the fast code to be checked against. */
public final class PlainSolver {
    private final List<Code> all = new ArrayList<>();
    private final Map<List<Code>, Integer> totals = new HashMap<>();
    private final Map<List<Object>, Integer> wins = new HashMap<>();

    public PlainSolver(Board board) {
        addCodes(board, "");
    }

    private void addCodes(Board board, String start) {
        if (start.length() == board.pegs()) {
            all.add(new Code(start));
            return;
        }
        for (char digit : Code.DIGITS.substring(0, board.colours()).toCharArray()) {
            if (board.repeats() || start.indexOf(digit) < 0) {
                addCodes(board, start + digit);
            }
        }
    }

    static Feedback score(Code secret, Code guess) {
        int[] inSecret = new int[Board.MAX_COLOURS];
        int[] inGuess = new int[Board.MAX_COLOURS];
        int black = 0;
        for (int peg = 0; peg < secret.pegs(); peg++) {
            black += secret.colourAt(peg) == guess.colourAt(peg) ? 1 : 0;
            inSecret[secret.colourAt(peg)]++;
            inGuess[guess.colourAt(peg)]++;
        }
        int shared = 0;
        for (int colour = 0; colour < Board.MAX_COLOURS; colour++) {
            shared += Math.min(inSecret[colour], inGuess[colour]);
        }
        return new Feedback(black, shared - black);
    }

    /** In ascending order. */
    public List<Code> fitting(List<Clue> clues) {
        return all.stream()
                .filter(code -> clues.stream()
                        .allMatch(clue -> score(code, clue.guess()).equals(clue.feedback())))
                .toList();
    }

    /** The winning part included. */
    static Collection<List<Code>> parts(List<Code> codes, Code guess) {
        return codes.stream()
                .collect(Collectors.groupingBy(code -> score(code, guess)))
                .values();
    }

    private static Stream<List<Code>> partsLeft(List<Code> codes, Code guess) {
        return parts(codes, guess).stream().filter(part -> !part.contains(guess));
    }

    /** A guess that leaves the same codes can only waste a turn. */
    private Stream<Code> useful(List<Code> codes) {
        return all.stream()
                .filter(guess -> codes.contains(guess) || parts(codes, guess).size() > 1);
    }

    int total(List<Code> codes) {
        if (codes.size() == 1) {
            return 1;
        }
        if (!totals.containsKey(codes)) {
            totals.put(
                    codes,
                    useful(codes).mapToInt(guess -> total(codes, guess)).min().orElseThrow());
        }
        return totals.get(codes);
    }

    int total(List<Code> codes, Code guess) {
        return codes.size() + partsLeft(codes, guess).mapToInt(this::total).sum();
    }

    int wins(List<Code> codes, int guesses) {
        if (guesses == 0 || codes.size() == 1) {
            return Math.min(guesses, 1);
        }
        List<Object> key = List.of(codes, guesses);
        if (!wins.containsKey(key)) {
            wins.put(
                    key,
                    useful(codes)
                            .mapToInt(guess -> wins(codes, guesses, guess))
                            .max()
                            .orElseThrow());
        }
        return wins.get(key);
    }

    int wins(List<Code> codes, int guesses, Code guess) {
        int later = partsLeft(codes, guess)
                .mapToInt(part -> wins(part, guesses - 1))
                .sum();
        return later + (codes.contains(guess) ? 1 : 0);
    }

    /** The guess with the lowest penalty; on a tie one that is possible, then the lowest. */
    <P extends Comparable<P>> Code choose(List<Code> codes, Function<Code, P> penalty) {
        Map<Code, P> penalties = all.stream().collect(Collectors.toMap(guess -> guess, penalty));
        P least = Collections.min(penalties.values());
        return Stream.concat(codes.stream(), all.stream())
                .filter(guess -> penalties.get(guess).equals(least))
                .findFirst()
                .orElseThrow();
    }

    Code choose(List<Code> codes, Strategy strategy) {
        return switch (strategy) {
            case OPTIMAL -> choose(codes, guess -> total(codes, guess));
            case KNUTH -> choose(codes, guess -> sizes(codes, guess).max().orElseThrow());
            case PARTS -> choose(codes, guess -> -sizes(codes, guess).count());
            // The product of size to the power of size orders guesses as the sum of size × log(size) does.
            case ENTROPY ->
                choose(
                        codes,
                        guess -> sizes(codes, guess)
                                .mapToObj(size -> BigInteger.valueOf(size).pow(size))
                                .reduce(BigInteger.ONE, BigInteger::multiply));
        };
    }

    private static IntStream sizes(List<Code> codes, Code guess) {
        return parts(codes, guess).stream().mapToInt(List::size);
    }

    int playAll(List<Code> codes, Strategy strategy) {
        return codes.size() == 1
                ? 1
                : codes.size()
                        + partsLeft(codes, choose(codes, strategy))
                                .mapToInt(part -> playAll(part, strategy))
                                .sum();
    }
}

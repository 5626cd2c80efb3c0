package hunch.bench;

import hunch.base.SeededRandom;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for the slowest hint on a board. The arguments are its size, such as 5x8, and how many positions to draw. */
public final class HintSearch {
    /** Positions that have been slow before, which are tried whatever is drawn. */
    private static final List<String> KNOWN = List.of(
            "4x6-12 1111=0/0",
            "4x6-12 1625=0/2",
            "5x8-12 11111=0/0",
            "5x8-12 23321=1/1 21121=0/1 48184=1/1 22121=0/1",
            "5x8-12 12345=0/2 43464=0/1 75878=1/0",
            "6x10-12 112345=5/0 766030=0/1",
            "6x10-12 111234=3/0 809981=2/0",
            "6x10-12 111111=0/0",
            "6x10-12 548033=0/3 799073=0/1 211121=0/1 222211=1/0");

    private static final int FINALISTS = 5;

    private record Timed(TimedHint hint, double millis) {}

    private HintSearch() {}

    public static void main(String[] arguments) {
        String size = arguments[0];
        SeededRandom random = new SeededRandom(1);
        Stream<TimedHint> drawn = Stream.generate(() -> draw(size, random)).limit(Integer.parseInt(arguments[1]));
        Stream<TimedHint> known =
                KNOWN.stream().filter(text -> text.startsWith(size + "-")).map(TimedHint::parse);
        Comparator<Timed> byTime = Comparator.comparingDouble(Timed::millis);
        // One timing may have met the compiler or the collector, so the slowest few are timed again.
        Timed slowest = Stream.concat(drawn, known)
                .map(hint -> timed(hint, 1))
                .sorted(byTime.reversed())
                .limit(FINALISTS)
                .map(finalist -> timed(finalist.hint(), 3))
                .max(byTime)
                .orElseThrow();
        System.out.println("{\"position\": \"" + slowest.hint() + "\", \"millis\": " + slowest.millis() + "}");
    }

    private static Timed timed(TimedHint hint, int runs) {
        Samples times = new Samples();
        IntStream.range(0, runs).forEach(run -> times.add(hint.millis()));
        return new Timed(hint, times.median());
    }

    /** One position in three has few guesses left, where the coach must weigh the chance to win as well. */
    private static TimedHint draw(String size, SeededRandom random) {
        int made = 1 + random.below(4);
        int guesses = random.below(3) == 0 ? made + 2 + random.below(4) : Board.MAX_GUESSES;
        Board board = TimedHint.board(size + "-" + guesses);
        Code secret = board.draw(random);
        List<Clue> clues = Stream.generate(() -> guess(board, random))
                .filter(guess -> !guess.equals(secret))
                .limit(made)
                .map(guess -> new Clue(guess, secret.answer(guess)))
                .toList();
        return new TimedHint(board, clues);
    }

    /** Half the guesses keep to a few colours. They tell little, and so leave the solver much to do. */
    private static Code guess(Board board, SeededRandom random) {
        int colours = random.below(2) == 0 ? board.colours() : Board.MIN_COLOURS + random.below(2);
        return new Board(board.pegs(), colours, board.guesses(), true).draw(random);
    }
}

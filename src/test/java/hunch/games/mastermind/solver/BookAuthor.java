package hunch.games.mastermind.solver;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Writes the lines of the opening book. On a board too large to search, it shortlists guesses by their estimates,
 * plays those out quickly by entropy, and plays the best of them out as the coach's hints would.
 */
public final class BookAuthor {
    private static final int SHORTLISTED = 32;
    private static final int OPENINGS_PLAYED = 2;
    private static final int REPLIES_PLAYED = 8;

    private record Played(int guess, Tally tally, List<String> laterLines) {}

    private final Board board;
    private final String name;
    private final Position start;

    public BookAuthor(Board board, String name) {
        this.board = board;
        this.name = name;
        this.start = Position.of(board, List.of());
    }

    /** The one line of a board that can be searched from the start. */
    public String searched() {
        Solver solver = new Solver(start, Strategy.OPTIMAL, Optional.empty());
        Tally tally = solver.playAll();
        return line("start", Packed.of(solver.nextGuess()), start, tally, "searched");
    }

    /** The opening, and the reply to each answer that leaves too many codes to search. */
    public List<String> playedOut() {
        Played best = cheapest(finalists(start, OPENINGS_PLAYED).stream()
                .map(this::withBestReplies)
                .toList());
        List<String> lines = new ArrayList<>(List.of(line("start", best.guess(), start, best.tally(), "played")));
        lines.addAll(best.laterLines());
        lines.addAll(rivalOpenings(Packed.toCode(best.guess()), best.tally().total()));
        return lines;
    }

    /** The openings that the estimate takes for no worse than the book's, each with what it loses when played out. */
    public List<String> rivalOpenings(Code opening, long total) {
        EstimatedAnalysis estimates = new EstimatedAnalysis(start, board.guesses());
        double bar = estimates.prospectOf(opening).guesses().amount();
        long own = byEntropy(start, Packed.of(opening)).total();
        List<String> lines = new ArrayList<>();
        for (int guess : start.symmetry().distinctGuesses()) {
            if (guess != Packed.of(opening)
                    && estimates.prospectOf(Packed.toCode(guess)).guesses().amount() <= bar) {
                Tally other = byEntropy(start, guess);
                Tally compared = new Tally(total + Math.max(0, other.total() - own), other.worst(), List.of());
                lines.add(line("rival-" + Packed.toCode(guess), guess, start, compared, "compared"));
            }
        }
        return lines;
    }

    private Played withBestReplies(int opening) {
        List<Tally> tallies = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Position part : start.split(opening)) {
            if (Appraisal.of(part, board.guesses() - 1).guessesNeeded().exact()) {
                tallies.add(byHints(part, board.guesses() - 1));
                continue;
            }
            Played reply = cheapest(Workers.map(
                    finalists(part, REPLIES_PLAYED),
                    guess -> new Played(guess, byHints(part, guess, board.guesses() - 1), List.of())));
            Feedback answer = Packed.toCode(part.codes()[0]).answer(Packed.toCode(opening));
            tallies.add(reply.tally());
            lines.add(line(answer.toString(), reply.guess(), part, reply.tally(), "played"));
        }
        return new Played(opening, Tally.ofGuess(true, tallies), lines);
    }

    private List<Integer> finalists(Position position, int count) {
        EstimatedAnalysis estimates = new EstimatedAnalysis(position, board.guesses());
        List<Integer> shortlist = lowest(
                Arrays.stream(position.symmetry().distinctGuesses()).boxed().toList(),
                guess -> estimates.prospectOf(Packed.toCode(guess)).guesses().amount(),
                SHORTLISTED);
        return lowest(shortlist, guess -> byEntropy(position, guess).total(), count);
    }

    /** Each guess is measured once, and the earlier wins a tie. */
    private static List<Integer> lowest(List<Integer> guesses, ToDoubleFunction<Integer> measure, int count) {
        return guesses.stream()
                .map(guess -> Map.entry(guess, measure.applyAsDouble(guess)))
                .sorted(Map.Entry.comparingByValue())
                .limit(count)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Played cheapest(List<Played> played) {
        return played.stream()
                .min(Comparator.comparingLong(one -> one.tally().total()))
                .orElseThrow();
    }

    private static Tally byEntropy(Position position, int guess) {
        return new Solver(position, Strategy.ENTROPY, Optional.of(Packed.toCode(guess))).playAll();
    }

    /** How the hints fare against every code that fits the clues, when this guess comes first. */
    public static Tally playOut(Board board, List<Clue> clues, Code guess) {
        return byHints(Position.of(board, clues), Packed.of(guess), board.guesses() - clues.size());
    }

    private static Tally byHints(Position position, int guessesLeft) {
        return position.size() == 1
                ? Tally.FOUND
                : byHints(
                        position,
                        Packed.of(Appraisal.of(position, guessesLeft).best().guess()),
                        guessesLeft);
    }

    private static Tally byHints(Position position, int guess, int guessesLeft) {
        return Tally.ofGuess(
                position.contains(guess),
                position.split(guess).stream()
                        .map(part -> byHints(part, guessesLeft - 1))
                        .toList());
    }

    private String line(String after, int guess, Position position, Tally tally, String method) {
        return "%s %s %s %s %s %s %s"
                .formatted(name, after, Packed.toCode(guess), tally.total(), position.size(), tally.worst(), method);
    }
}

package hunch.games.mastermind.coach;

import hunch.coach.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Prospect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The precomputed first moves of the standard boards, which give par without a search: the first guess and, on Hard,
 * the reply to each answer. The solver wrote the file, and a test checks it by playing it.
 */
final class OpeningBook {
    static final String FILE = "opening-book.txt";

    /**
     * The book's guess for one position, with its results.
     *
     * @param total the guesses needed, summed over all the codes that fit
     * @param worst the most guesses that any code takes; with that many left, {@code guess} is sure to lead to a win
     * @param searched whether {@code total} is proved to be the least; otherwise it is the total from following the
     *     hints
     */
    record Entry(Code guess, long total, int codes, int worst, boolean searched) {
        Estimate guesses() {
            return new Estimate((double) total / codes, searched);
        }

        Prospect prospect() {
            return new Prospect(guess, guesses(), Estimate.exactly(1));
        }

        private Entry relabelled(Relabelling change) {
            return new Entry(change.apply(guess), total, codes, worst, searched);
        }
    }

    private static final Map<String, Entry> ENTRIES = read();

    private OpeningBook() {}

    static Optional<Entry> lookUp(Board board, List<Clue> clues) {
        Entry opening = ENTRIES.get(name(board) + " start");
        if (opening == null || clues.size() > 1) {
            return Optional.empty();
        }
        if (clues.isEmpty()) {
            return Optional.of(opening);
        }
        Clue first = clues.get(0);
        return Optional.ofNullable(ENTRIES.get(name(board) + " " + first.feedback()))
                .flatMap(reply ->
                        Relabelling.between(opening.guess(), first.guess()).map(reply::relabelled));
    }

    /**
     * Returns the stored value of {@code opening}, if the book lists it, or a guess of the same pattern, as a rival. A
     * rival is a first guess so close in value to the book's that estimates cannot rank the two.
     */
    static Optional<Estimate> valueOfOtherOpening(Board board, Code opening) {
        return ENTRIES.entrySet().stream()
                .filter(line -> line.getKey().startsWith(name(board) + " rival"))
                .map(Map.Entry::getValue)
                .filter(rival -> Relabelling.between(rival.guess(), opening).isPresent())
                .map(Entry::guesses)
                .findFirst();
    }

    /** Returns the board's key in the book. Boards that differ only in their number of guesses share a key. */
    static String name(Board board) {
        return board.pegs() + "x" + board.colours() + (board.repeats() ? "" : "-unique");
    }

    private static Map<String, Entry> read() {
        try (InputStream in = Objects.requireNonNull(OpeningBook.class.getResourceAsStream(FILE), FILE)) {
            Map<String, Entry> entries = new HashMap<>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] fields = line.strip().split(" ", -1);
                    entries.put(fields[0] + " " + fields[1], entry(fields));
                }
            }
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Entry entry(String[] fields) {
        return new Entry(
                new Code(fields[2]),
                Long.parseLong(fields[3]),
                Integer.parseInt(fields[4]),
                Integer.parseInt(fields[5]),
                fields[6].equals("searched"));
    }
}

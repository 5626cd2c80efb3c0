package hunch.games.mastermind.coach;

import hunch.core.Estimate;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Appraisal;
import hunch.games.mastermind.solver.Prospect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What the optimal strategy makes of the start of the common boards, so that par is known without a search. The
 * solver wrote the file, and a test writes it again.
 */
final class OpeningBook {
    static final String FILE = "opening-book.txt";

    /** @param worst the most guesses that any code takes, so that with as many left the opening is safe */
    record Entry(Code opening, long total, int codes, int worst) {
        Estimate guesses() {
            return Estimate.exactly((double) total / codes);
        }

        Appraisal appraisal() {
            return new Appraisal(guesses(), new Prospect(opening, guesses(), 1));
        }
    }

    private static final Map<String, Entry> ENTRIES = read();

    private OpeningBook() {}

    static Optional<Entry> lookUp(Board board) {
        return Optional.ofNullable(ENTRIES.get(name(board)));
    }

    /** Boards that differ only in their number of guesses share a name. */
    static String name(Board board) {
        return board.pegs() + "x" + board.colours() + (board.repeats() ? "" : "-unique");
    }

    private static Map<String, Entry> read() {
        try (InputStream in = Objects.requireNonNull(OpeningBook.class.getResourceAsStream(FILE), FILE)) {
            Map<String, Entry> entries = new HashMap<>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    String[] fields = line.strip().split(" ", -1);
                    entries.put(fields[0], entry(fields));
                }
            }
            return entries;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Entry entry(String[] fields) {
        return new Entry(
                new Code(fields[1]),
                Long.parseLong(fields[2]),
                Integer.parseInt(fields[3]),
                Integer.parseInt(fields[4]));
    }
}

package hunch.games.mastermind.solver;

import java.util.Arrays;

/** Counts, for every guess at once, the parts into which it splits a subset. Not thread-safe. */
final class PartCounter {
    /** The most longs that {@code table} may hold: 32 MB. */
    private static final long TABLE_LIMIT = 4 << 20;

    /**
     * The budget steps charged for loading a batch of guesses when there is no table. A list of guesses that is too
     * long for the table does not fit the processor's cache either.
     */
    private static final long STEPS_TO_FETCH_A_BATCH = 4;

    private final Features[] codes;
    private final GuessList guesses;
    private final int answers;
    private final BatchScorer scorer;
    private final Budget budget;

    /**
     * The precomputed answers, or an empty array if they would take too much memory. The element
     * {@code table[code][batch * answers + answer]} is a bit mask of the guesses in that batch to which the code gives
     * that answer.
     */
    private final long[][] table;

    private final long[] marks;
    private final PartCounts reusedCounts;

    PartCounter(int pegs, Features[] codes, GuessList guesses, Budget budget) {
        this.codes = codes;
        this.guesses = guesses;
        this.answers = Answers.count(pegs);
        this.scorer = new BatchScorer(pegs);
        this.budget = budget;
        boolean tableFits = (long) codes.length * guesses.batches() * answers <= TABLE_LIMIT;
        this.table = new long[tableFits ? codes.length : 0][];
        this.marks = new long[tableFits ? guesses.batches() * answers : answers];
        this.reusedCounts = new PartCounts(tableFits ? guesses.batches() : 0);
        Arrays.setAll(table, this::row);
    }

    private long[] row(int member) {
        budget.spend(guesses.batches());
        long[] row = new long[marks.length];
        for (int batch = 0; batch < guesses.batches(); batch++) {
            scorer.markAnswers(guesses.batch(batch), codes[member], row, batch * answers);
        }
        return row;
    }

    GuessList guesses() {
        return guesses;
    }

    PartCounts countAll(Subset set) {
        return table.length > 0 ? countFromTable(set, new PartCounts(guesses.batches())) : countAfresh(set, answers);
    }

    /**
     * Counts like {@link #countAll}, but may stop once a guess makes {@code enough} parts and leave the later counts at
     * 0. The next call may overwrite the result.
     */
    PartCounts countUntil(Subset set, int enough) {
        return table.length > 0 ? countFromTable(set, reusedCounts) : countAfresh(set, enough);
    }

    /**
     * Fills {@code counts} from the table. A guess makes one part for each answer that any code gives it, so the rows
     * of the subset's codes are simply combined with OR.
     */
    private PartCounts countFromTable(Subset set, PartCounts counts) {
        budget.spend(guesses.batches() * (1L + set.size() / 4));
        markAll(set.members);
        for (int batch = 0; batch < guesses.batches(); batch++) {
            counts.count(batch, marks, batch * answers, answers);
        }
        return counts;
    }

    /**
     * Sets {@code marks} to the OR of the table rows of {@code members}, four rows at a time. The last row pads the
     * final four, since repeating a row changes nothing.
     */
    private void markAll(int[] members) {
        int last = members.length - 1;
        System.arraycopy(table[members[last]], 0, marks, 0, marks.length);
        for (int i = 0; i < last; i += 4) {
            long[] third = table[members[Math.min(i + 2, last)]];
            long[] fourth = table[members[Math.min(i + 3, last)]];
            addMarks(table[members[i]], table[members[i + 1]], third, fourth, marks);
        }
    }

    /**
     * ORs four rows into {@code marks}. The loop is kept this simple so that the JVM turns it into vector instructions.
     */
    private static void addMarks(long[] first, long[] second, long[] third, long[] fourth, long[] marks) {
        for (int i = 0; i < marks.length; i++) {
            marks[i] |= first[i] | second[i] | third[i] | fourth[i];
        }
    }

    private PartCounts countAfresh(Subset set, int enough) {
        budget.spend(guesses.batches() / 8);
        PartCounts counts = new PartCounts(guesses.batches());
        for (int batch = 0; batch < guesses.batches(); batch++) {
            budget.spend(STEPS_TO_FETCH_A_BATCH + set.size());
            Arrays.fill(marks, 0);
            for (int member : set.members) {
                scorer.markAnswers(guesses.batch(batch), codes[member], marks, 0);
            }
            counts.count(batch, marks, 0, answers);
            if (counts.atLeast(batch, enough) != 0) {
                break;
            }
        }
        return counts;
    }
}

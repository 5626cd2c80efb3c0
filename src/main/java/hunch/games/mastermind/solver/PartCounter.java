package hunch.games.mastermind.solver;

import java.util.Arrays;

/** Counts the parts that every guess makes of a subset, all at once. For one thread. */
final class PartCounter {
    /** The most longs to spend on the table: 32 MB. */
    private static final long TABLE_LIMIT = 4 << 20;

    /** A list too long for the table is too long for the processor's cache as well. */
    private static final long STEPS_TO_FETCH_A_BATCH = 4;

    private final Features[] codes;
    private final GuessList guesses;
    private final int answers;
    private final BatchScorer scorer;
    private final Budget budget;

    /** For each code, batch of guesses and answer: the guesses to which the code gives it. Empty if too large. */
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

    /** It may stop once a guess makes enough parts, and leave later counts at 0. The next call may overwrite them. */
    PartCounts countUntil(Subset set, int enough) {
        return table.length > 0 ? countFromTable(set, reusedCounts) : countAfresh(set, enough);
    }

    /** A guess has a part for each answer that any code gives it, so the codes' rows are simply or-ed together. */
    private PartCounts countFromTable(Subset set, PartCounts counts) {
        budget.spend(guesses.batches() * (1L + set.size() / 4));
        markAll(set.members);
        for (int batch = 0; batch < guesses.batches(); batch++) {
            counts.count(batch, marks, batch * answers, answers);
        }
        return counts;
    }

    /** Takes the rows four at a time. The last row fills any gap in the last four, since a repeat changes nothing. */
    private void markAll(int[] members) {
        int last = members.length - 1;
        System.arraycopy(table[members[last]], 0, marks, 0, marks.length);
        for (int i = 0; i < last; i += 4) {
            long[] third = table[members[Math.min(i + 2, last)]];
            long[] fourth = table[members[Math.min(i + 3, last)]];
            addMarks(table[members[i]], table[members[i + 1]], third, fourth, marks);
        }
    }

    /** A loop this plain is one that the JVM turns into vector instructions. */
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

package hunch.mastermind.solver;

import java.util.Arrays;
import java.util.List;

/** The codes of one position, numbered, and quick ways to see how guesses split any subset of them. For one thread. */
final class SearchSpace {
    /** The most longs to spend on remembering every code's answers to every guess: 32 MB. */
    private static final long TABLE_LIMIT = 4 << 20;

    private final int pegs;
    private final int answers;
    private final int[] codes;
    private final Facts[] facts;
    private final GuessList guesses;
    private final BatchScorer scorer;

    /** For each code, batch of guesses and answer: the guesses to which the code gives that answer. */
    private long[][] table = new long[0][];

    private long[] marks = new long[0];

    SearchSpace(Position root) {
        pegs = root.board().pegs();
        answers = Answers.count(pegs);
        codes = root.codes();
        facts = Facts.of(codes);
        guesses = new GuessList(root);
        scorer = new BatchScorer(pegs);
    }

    int pegs() {
        return pegs;
    }

    GuessList guesses() {
        return guesses;
    }

    int code(int member) {
        return codes[member];
    }

    Subset subset(Position position) {
        int[] members = new int[position.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = Arrays.binarySearch(codes, position.codes()[i]);
        }
        return new Subset(members);
    }

    boolean holds(Subset set, int code) {
        return Arrays.binarySearch(set.members, Arrays.binarySearch(codes, code)) >= 0;
    }

    /** The colours that the subset's codes hold between them. */
    int palette(Subset set) {
        int palette = 0;
        for (int member : set.members) {
            palette |= Packed.palette(codes[member]);
        }
        return palette;
    }

    /** The parts that the guess leaves, short of a win. */
    List<int[]> split(Subset set, int guess) {
        Facts guessed = Facts.of(guess);
        byte[] given = new byte[set.size()];
        for (int i = 0; i < given.length; i++) {
            given[i] = (byte) guessed.answer(facts[set.members[i]]);
        }
        return Answers.group(set.members, given, pegs);
    }

    /** Fills {@code sizes} with how many of the codes give each answer to the guess. */
    void measureParts(Subset set, int guess, int[] sizes) {
        Arrays.fill(sizes, 0);
        Facts guessed = Facts.of(guess);
        for (int member : set.members) {
            sizes[guessed.answer(facts[member])]++;
        }
    }

    /** The parts made by guessing one of the codes themselves, the winning part included. */
    int countParts(Subset set, int guessedMember) {
        Facts guessed = facts[guessedMember];
        int given = 0;
        for (int member : set.members) {
            given |= 1 << guessed.answer(facts[member]);
        }
        return Integer.bitCount(given);
    }

    /** The lowest member of those that make the most parts. */
    int bestSplitter(Subset set) {
        int best = 0;
        int most = 0;
        for (int i = 0; i < set.size() && most < set.size(); i++) {
            int parts = countParts(set, set.members[i]);
            if (parts > most) {
                best = set.members[i];
                most = parts;
            }
        }
        return best;
    }

    /** The parts made by every guess at once. */
    PartCounts countParts(Subset set) {
        Batch[] batches = guesses.batches();
        boolean tableFits = (long) codes.length * batches.length * answers <= TABLE_LIMIT;
        return tableFits ? countFromTable(set, batches) : countAfresh(set, batches);
    }

    /** A guess has a part for each answer that any code gives it, so the codes' rows are simply or-ed together. */
    private PartCounts countFromTable(Subset set, Batch[] batches) {
        if (table.length == 0) {
            fillTable(batches);
        }
        Arrays.fill(marks, 0);
        for (int member : set.members) {
            addMarks(table[member], marks);
        }
        PartCounts counts = new PartCounts(batches.length);
        for (int batch = 0; batch < batches.length; batch++) {
            counts.count(batch, marks, batch * answers, answers);
        }
        return counts;
    }

    private static void addMarks(long[] row, long[] marks) {
        for (int i = 0; i < marks.length; i++) {
            marks[i] |= row[i];
        }
    }

    private void fillTable(Batch[] batches) {
        marks = new long[batches.length * answers];
        long[][] rows = new long[codes.length][marks.length];
        for (int member = 0; member < codes.length; member++) {
            Cancellation.check();
            for (int batch = 0; batch < batches.length; batch++) {
                scorer.markAnswers(batches[batch], facts[member], rows[member], batch * answers);
            }
        }
        table = rows;
    }

    private PartCounts countAfresh(Subset set, Batch[] batches) {
        Facts[] secrets = new Facts[set.size()];
        Arrays.setAll(secrets, i -> facts[set.members[i]]);
        long[] batchMarks = new long[answers];
        PartCounts counts = new PartCounts(batches.length);
        for (int batch = 0; batch < batches.length; batch++) {
            Cancellation.check();
            scorer.markAnswers(batches[batch], secrets, batchMarks);
            counts.count(batch, batchMarks, 0, answers);
        }
        return counts;
    }
}

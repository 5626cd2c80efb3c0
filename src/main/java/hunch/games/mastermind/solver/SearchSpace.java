package hunch.games.mastermind.solver;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The codes of one position, numbered, and quick ways to see how guesses split any subset of them. Each way charges
 * the budget about what it takes. For one thread.
 */
final class SearchSpace {
    /** So many codes can be scored one by one in a step of the budget. */
    private static final int CODES_PER_STEP = 12;

    private static final int STEPS_TO_ALLOCATE_PARTS = 20;

    private final Position root;
    private final int[] codes;
    private final Facts[] facts;
    private final Budget budget;
    private @Nullable PartCounter counter;

    SearchSpace(Position root, Budget budget) {
        this.root = root;
        this.codes = root.codes();
        this.facts = Facts.of(codes);
        this.budget = budget;
    }

    int pegs() {
        return root.board().pegs();
    }

    Budget budget() {
        return budget;
    }

    int code(int member) {
        return codes[member];
    }

    /** The position must follow from the root. */
    Subset subset(Position position) {
        int[] members = new int[position.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = Arrays.binarySearch(codes, position.codes()[i]);
        }
        return new Subset(members);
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
        budget.spend(STEPS_TO_ALLOCATE_PARTS + 3L * set.size() / CODES_PER_STEP);
        Facts guessed = Facts.of(guess);
        byte[] given = new byte[set.size()];
        for (int i = 0; i < given.length; i++) {
            given[i] = (byte) guessed.answer(facts[set.members[i]]);
        }
        return Answers.group(set.members, given, pegs());
    }

    /** Fills {@code sizes} with how many of the codes give each answer to the guess. */
    void measureParts(Subset set, int guess, int[] sizes) {
        budget.spend(3L + set.size() / CODES_PER_STEP);
        Arrays.fill(sizes, 0);
        Facts guessed = Facts.of(guess);
        for (int member : set.members) {
            sizes[guessed.answer(facts[member])]++;
        }
    }

    /** The parts made by guessing one of the codes themselves, the winning part included. */
    int countParts(Subset set, int guessedMember) {
        budget.spend(set.size() / CODES_PER_STEP);
        Facts guessed = facts[guessedMember];
        int given = 0;
        for (int member : set.members) {
            given |= 1 << guessed.answer(facts[member]);
        }
        return Integer.bitCount(given);
    }

    /** Of every {@code stride}-th member, the first that makes the most parts. */
    int bestSplitter(Subset set, int stride) {
        int best = 0;
        int most = 0;
        for (int i = 0; i < set.size() && most < set.size(); i += stride) {
            int parts = countParts(set, set.members[i]);
            if (parts > most) {
                best = set.members[i];
                most = parts;
            }
        }
        return best;
    }

    /** The most parts that any guess makes. */
    int mostParts(Subset set) {
        int unbeatable = Math.min(set.size(), Answers.mostParts(pegs()));
        return counter().countUntil(set, unbeatable).most();
    }

    /** Made on first use: it can hold a million guesses, and small positions are often settled without it. */
    PartCounter counter() {
        if (counter == null) {
            counter = new PartCounter(pegs(), facts, new GuessList(root), budget);
        }
        return counter;
    }
}

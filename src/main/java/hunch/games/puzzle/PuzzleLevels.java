package hunch.games.puzzle;

import static hunch.games.mastermind.proof.Technique.ONE_ROW;
import static hunch.games.mastermind.proof.Technique.SUPPOSITION;
import static hunch.games.mastermind.proof.Technique.TRIAL;
import static hunch.games.mastermind.proof.Technique.TWO_ROWS;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Levels;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.Technique;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.LongStream;

/** The ten puzzle levels. Each level sets the board's size, the length of the proof and its hardest technique. */
final class PuzzleLevels implements Levels {
    /** The most effort that one step of a proof may take, at any level. A harder step is no fun to find. */
    private static final int MOST_EFFORT = 24;

    private record Level(int pegs, int colours, int fewestSteps, int mostSteps, Technique hardest) {}

    private static final List<Level> LEVELS = List.of(
            new Level(2, 3, 1, 3, ONE_ROW),
            new Level(3, 4, 4, 5, ONE_ROW),
            new Level(3, 5, 6, 7, ONE_ROW),
            new Level(4, 4, 7, 9, ONE_ROW),
            new Level(4, 5, 8, 11, TWO_ROWS),
            new Level(4, 6, 10, 14, TWO_ROWS),
            new Level(4, 6, 12, 17, TRIAL),
            new Level(5, 6, 15, 20, TRIAL),
            new Level(5, 8, 17, 24, TRIAL),
            new Level(5, 8, 18, 40, SUPPOSITION));

    @Override
    public int highest() {
        return LEVELS.size();
    }

    @Override
    public PuzzleBoard variant(int level) {
        return new PuzzleBoard(
                LEVELS.get(level - 1).pegs(), LEVELS.get(level - 1).colours());
    }

    @Override
    public Message about(int level) {
        PuzzleBoard board = variant(level);
        String hardest =
                LEVELS.get(level - 1).hardest().name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Message.of("puzzle.level", board.pegs(), board.colours(), Message.of("puzzle.needs." + hardest));
    }

    @Override
    public long findSeed(int level, SeededRandom seeds) {
        return LongStream.generate(seeds::nextRoundSeed)
                .filter(seed -> meets(LEVELS.get(level - 1), variant(level).puzzle(seed)))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns whether two deals have the same clues, in any order. It compares the solutions first, which is much
     * quicker.
     */
    @Override
    public boolean areAlike(Deal one, Deal other) {
        PuzzleBoard size = (PuzzleBoard) one.variant();
        return size.board()
                        .draw(new SeededRandom(one.seed()))
                        .equals(size.board().draw(new SeededRandom(other.seed())))
                && Set.copyOf(size.puzzle(one.seed()).clues())
                        .equals(Set.copyOf(size.puzzle(other.seed()).clues()));
    }

    private static boolean meets(Level wanted, Puzzle puzzle) {
        Deductions deductions = new Deductions(puzzle.board(), puzzle.clues());
        // Few puzzles need a supposition, and testing for that is much quicker than writing the whole proof.
        if (wanted.hardest() == SUPPOSITION && !deductions.needsSupposition()) {
            return false;
        }
        Proof proof = deductions.explain(wanted.hardest());
        return proof.complete()
                && proof.hardest() == wanted.hardest()
                && proof.steps().size() >= wanted.fewestSteps()
                && proof.steps().size() <= wanted.mostSteps()
                && proof.steps().stream().allMatch(step -> step.effort() <= MOST_EFFORT);
    }
}

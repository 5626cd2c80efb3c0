package hunch.games.puzzle;

import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Outcome;
import hunch.core.State;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Objection;
import java.util.Optional;

/**
 * A puzzle at one moment.
 *
 * @param answer the player's one answer, once it is given
 */
public record PuzzleState(Puzzle puzzle, int hintsAsked, Optional<Code> answer) implements State<PuzzleState> {
    /**
     * The limit on hints. It exceeds the length of any proof, so that stored rounds still replay if the proofs change.
     */
    private static final int MOST_HINTS = 99;

    public boolean solved() {
        return answer.equals(Optional.of(puzzle.solution()));
    }

    /** Returns the first row that the player's answer contradicts, or empty if the answer is right or not yet given. */
    public Optional<Objection> objection() {
        return answer.flatMap(code -> Objection.to(code, puzzle.clues()));
    }

    @Override
    public PuzzleBoard variant() {
        return new PuzzleBoard(puzzle.board().pegs(), puzzle.board().colours());
    }

    /** Plays the round's only move. {@code move} is the digits of the player's answer. */
    @Override
    public Result<PuzzleState> play(String move) {
        return puzzle.board().code(move).map(code -> new PuzzleState(puzzle, hintsAsked, Optional.of(code)));
    }

    @Override
    public Result<PuzzleState> askHint() {
        return hintsAsked == MOST_HINTS
                ? Result.reject("hint.no-more")
                : Result.accept(new PuzzleState(puzzle, hintsAsked + 1, answer));
    }

    /** Returns this state unchanged, since only one code fits the clues. */
    @Override
    public PuzzleState redraw(SeededRandom random) {
        return this;
    }

    @Override
    public int score() {
        return answer.isPresent() ? 1 : 0;
    }

    @Override
    public Optional<Outcome> outcome() {
        return answer.map(given -> new Outcome(solved(), score()));
    }

    @Override
    public Message progress() {
        return Message.of("puzzle.progress", puzzle.clues().size());
    }

    @Override
    public Message describe(String move) {
        return Message.verbatim(new Code(move));
    }

    @Override
    public Message lastAnswer() {
        return result();
    }

    @Override
    public Message result() {
        return objection().map(Objection::message).orElse(Message.of(solved() ? "puzzle.won" : "puzzle.given-up"));
    }
}

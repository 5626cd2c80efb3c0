package hunch.games.puzzle;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Proof;
import java.util.List;
import java.util.Optional;

/** The hints of a puzzle: each is one step of its proof. The whole proof serves as the worked solution. */
public final class PuzzleHints implements Hints<PuzzleState> {
    private record Proved(Puzzle puzzle, Proof proof) {}

    private volatile Optional<Proved> latest = Optional.empty();

    /** Returns the proof of {@code puzzle}. It can take a moment on a large board, so the latest proof is cached. */
    public Proof proof(Puzzle puzzle) {
        Proved proved = known(puzzle)
                .orElseGet(() -> new Proved(puzzle, new Deductions(puzzle.board(), puzzle.clues()).explain()));
        latest = Optional.of(proved);
        return proved.proof();
    }

    private Optional<Proved> known(Puzzle puzzle) {
        return latest.filter(proved -> proved.puzzle().equals(puzzle));
    }

    @Override
    public Result<Message> offer(PuzzleState state) {
        return offer(
                state,
                known(state.puzzle())
                        .filter(proved ->
                                state.hintsAsked() > proved.proof().steps().size())
                        .isPresent());
    }

    static Result<Message> offer(PuzzleState state, boolean allIsTold) {
        return allIsTold
                ? Result.reject("puzzle.all-known")
                : Result.accept(Message.of(state.hintsAsked() == 0 ? "puzzle.offer.first" : "puzzle.offer.next"));
    }

    @Override
    public List<Hint> given(PuzzleState state) {
        return new HintsByMarks(this, List::of).given(state);
    }

    @Override
    public List<Message> solution(PuzzleState state) {
        Proof proof = proof(state.puzzle());
        return Lists.plus(proof.inFull(), ending(proof, state.puzzle()));
    }

    /** Returns the sentence that follows the last step of {@code proof} and names the solution. */
    public static Message ending(Proof proof, Puzzle puzzle) {
        return Message.of(proof.complete() ? "puzzle.proved" : "puzzle.unproved", puzzle.solution());
    }
}

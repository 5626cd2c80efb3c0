package hunch.games.puzzle;

import hunch.core.Advice;
import hunch.core.Hints;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.proof.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives a puzzle's proof: a step for each hint, and all of it afterwards. */
public final class PuzzleHints implements Hints<PuzzleState> {
    private record Proved(Puzzle puzzle, Proof proof) {}

    private volatile Optional<Proved> latest = Optional.empty();

    /** It may take a moment on a large board, the first time. */
    public Proof proof(Puzzle puzzle) {
        Proved proved = latest.filter(known -> known.puzzle().equals(puzzle))
                .orElseGet(() -> new Proved(puzzle, new Deductions(puzzle.board(), puzzle.clues()).explain()));
        latest = Optional.of(proved);
        return proved.proof();
    }

    @Override
    public Message offer(PuzzleState state) {
        return Message.of(state.hintsAsked() == 0 ? "puzzle.offer.first" : "puzzle.offer.next");
    }

    @Override
    public List<Advice> given(PuzzleState state) {
        if (state.hintsAsked() == 0) {
            return List.of();
        }
        Proof proof = proof(state.puzzle());
        List<Advice> hints = new ArrayList<>();
        for (Step step : proof.steps()) {
            hints.add(new Advice(Message.of("proof.step", hints.size() + 1, step.text()), step.rows()));
        }
        hints.add(Advice.of(ending(proof, state.puzzle())));
        return List.copyOf(hints.subList(0, Math.min(hints.size(), state.hintsAsked())));
    }

    @Override
    public List<Message> solution(PuzzleState state) {
        Proof proof = proof(state.puzzle());
        return Lists.plus(proof.numbered(), ending(proof, state.puzzle()));
    }

    /** What is said after the last step. */
    public static Message ending(Proof proof, Puzzle puzzle) {
        return Message.of(proof.complete() ? "puzzle.proved" : "puzzle.unproved", puzzle.solution());
    }
}

package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.base.Result;
import hunch.coach.Hint;
import hunch.coach.Hints;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.lessons.Method;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.solver.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The three hints offered before each guess: the count of the codes that fit, a short proof, and the best guess. */
record MastermindHints(MastermindCoach coach) implements Hints<MastermindState> {
    private static final int FEW_CODES = 8;

    @Override
    public List<Hint> given(MastermindState state) {
        MastermindStudy study = coach.study(state);
        List<Function<MastermindStudy, Hint>> hints =
                List.of(MastermindHints::count, MastermindHints::proof, MastermindHints::bestGuess);
        return hints.stream()
                .limit(state.hintsAsked())
                .map(hint -> hint.apply(study))
                .toList();
    }

    private static Hint count(MastermindStudy study) {
        return Hint.of(Message.of("mastermind.hint.count", study.possibilities().orElseThrow()));
    }

    /** Returns a hint that proves a new fact or, if there is none, explains how to build a code that fits the rows. */
    private static Hint proof(MastermindStudy study) {
        Situation situation = study.situation();
        return new Deductions(situation.board(), situation.clues())
                .mostUseful()
                .map(proof -> new Hint(Names.lines(proof.lines()), proof.rows()))
                .orElseGet(() -> Method.hint(situation.board(), situation.clues()));
    }

    private static Hint bestGuess(MastermindStudy study) {
        Message best = Message.of("mastermind.hint.best", new Code(study.best()));
        Position left = study.situation().position();
        return Hint.of(
                left.size() == 1 || left.size() > FEW_CODES
                        ? best
                        : Message.of(
                                "mastermind.hint.best-of",
                                best,
                                Message.of("mastermind.hint.codes", left.first(FEW_CODES))));
    }

    @Override
    public Result<Message> offer(MastermindState state) {
        return Result.accept(Message.of("mastermind.offer." + state.hintsAsked()));
    }

    @Override
    public Optional<Hint> warning(MastermindState state, String move) {
        return Objection.to(new Code(move), state.clues())
                .map(objection ->
                        new Hint(Message.of("mastermind.warning", objection.message()), List.of(objection.row())));
    }
}

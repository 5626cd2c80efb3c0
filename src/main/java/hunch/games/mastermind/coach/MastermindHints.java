package hunch.games.mastermind.coach;

import hunch.core.Advice;
import hunch.core.Message;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Proof;
import java.util.List;
import java.util.function.Function;

/**
 * The three hints of a guess: how many codes fit, a short proof, and the best guess. The list of the codes comes with
 * the third, since earlier releases take a round with a fourth for a damaged one.
 */
record MastermindHints(Adviser adviser) {
    private static final int FEW_CODES = 8;

    List<Advice> given(MastermindState state) {
        Situation situation = Situation.of(state);
        List<Function<Situation, Advice>> hints = List.of(this::count, this::proof, this::bestGuess);
        return hints.stream()
                .limit(state.hintsAsked())
                .map(hint -> hint.apply(situation))
                .toList();
    }

    private Advice count(Situation situation) {
        return Advice.of(Message.of("mastermind.hint.count", adviser.possibilities(situation)));
    }

    private Advice proof(Situation situation) {
        Proof proof = adviser.mostUsefulProof(situation);
        return new Advice(proof.text(), proof.rows());
    }

    private Advice bestGuess(Situation situation) {
        Message best =
                Message.of("mastermind.hint.best", adviser.best(situation).guess());
        int left = adviser.possibilities(situation);
        if (left == 1 || left > FEW_CODES) {
            return Advice.of(best);
        }
        List<Code> codes = new Deductions(situation.board(), situation.clues()).codes(left);
        return Advice.of(Message.of("mastermind.hint.best-of", best, Message.of("mastermind.hint.codes", codes)));
    }

    static Advice warning(Objection objection) {
        return new Advice(Message.of("mastermind.warning", objection.message()), List.of(objection.row()));
    }
}

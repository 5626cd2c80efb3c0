package hunch.mastermind.coach;

import hunch.core.Message;
import hunch.core.Worth;
import hunch.mastermind.Code;
import hunch.mastermind.solver.Appraisal;
import hunch.mastermind.solver.Prospect;

/** Puts questions to the book or the solver, and remembers the answers, since a review asks each several times. */
final class Adviser {
    private record Trial(Situation situation, Code guess) {}

    private final Recent<Situation, Integer> sizes = new Recent<>();
    private final Recent<Situation, Message> deductions = new Recent<>();
    private final Recent<Situation, Appraisal> appraisals = new Recent<>();
    private final Recent<Trial, Prospect> trials = new Recent<>();

    int possibilities(Situation situation) {
        return sizes.get(situation, () -> situation.position().size());
    }

    Message deduction(Situation situation) {
        return deductions.get(
                situation,
                () -> Detective.mostUseful(situation.board(), situation.clues())
                        .map(Deduction::message)
                        .orElse(Message.of("mastermind.hint.nothing")));
    }

    /** The further guesses to expect with best play, whatever the limit on them. */
    Worth guessesNeeded(Situation situation) {
        return situation
                .inBook()
                .map(OpeningBook.Entry::guesses)
                .orElseGet(() -> appraise(situation).guessesNeeded());
    }

    Prospect best(Situation situation) {
        return appraise(situation).best();
    }

    Prospect prospectOf(Situation situation, Code guess) {
        Appraisal appraisal = appraise(situation);
        return guess.equals(appraisal.best().guess())
                ? appraisal.best()
                : trials.get(
                        new Trial(situation, guess),
                        () -> appraisal.prospectOf(guess, situation.position(), situation.guessesLeft()));
    }

    private Appraisal appraise(Situation situation) {
        return situation
                .inBook()
                .filter(entry -> entry.worst() <= situation.guessesLeft())
                .map(OpeningBook.Entry::appraisal)
                .orElseGet(() ->
                        appraisals.get(situation, () -> Appraisal.of(situation.position(), situation.guessesLeft())));
    }
}

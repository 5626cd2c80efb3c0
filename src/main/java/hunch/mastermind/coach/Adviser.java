package hunch.mastermind.coach;

import hunch.core.Message;
import hunch.core.Worth;
import hunch.mastermind.Board;
import hunch.mastermind.Clue;
import hunch.mastermind.Code;
import hunch.mastermind.solver.Analysis.Prospect;
import java.util.List;

/** Puts questions to the book or the solver, and remembers the answers, since a review asks each several times. */
final class Adviser {
    private record Trial(Situation situation, Code guess) {}

    private final Recent<Situation, Integer> sizes = new Recent<>();
    private final Recent<Situation, Message> deductions = new Recent<>();
    private final Recent<Situation, Worth> needs = new Recent<>();
    private final Recent<Situation, Prospect> bests = new Recent<>();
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
    Worth guessesNeeded(Board board, List<Clue> clues) {
        Situation situation = Situation.unhurried(board, clues);
        return situation
                .inBook()
                .map(OpeningBook.Entry::guesses)
                .orElseGet(() -> needs.get(situation, () -> situation.analyse().guessesNeeded()));
    }

    Prospect best(Situation situation) {
        return situation
                .inBook()
                .filter(entry -> entry.worst() <= situation.guessesLeft())
                .map(entry -> new Prospect(entry.opening(), entry.guesses(), 1))
                .orElseGet(() -> bests.get(situation, () -> situation.analyse().best()));
    }

    Prospect prospectOf(Situation situation, Code guess) {
        Prospect best = best(situation);
        if (guess.equals(best.guess())) {
            return best;
        }
        Prospect own = trials.get(
                new Trial(situation, guess), () -> situation.analyse().prospectOf(guess));
        // An estimate chooses among a sample of the guesses, so one from outside it can look a shade safer.
        return new Prospect(guess, own.guesses(), Math.min(own.chance(), best.chance()));
    }
}

package hunch.games.mastermind.coach;

import hunch.core.Estimate;
import hunch.core.Split;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Proof;
import hunch.games.mastermind.solver.Appraisal;
import hunch.games.mastermind.solver.Prospect;
import java.util.Optional;

/** Puts questions to the book or the solver, and remembers the answers, since a review asks each several times. */
final class Adviser {
    private record Trial(Situation situation, Code guess) {}

    private final RecentResults<Situation, Integer> sizes = new RecentResults<>();
    private final RecentResults<Situation, Proof> proofs = new RecentResults<>();
    private final RecentResults<Situation, Appraisal> appraisals = new RecentResults<>();
    private final RecentResults<Trial, Prospect> trials = new RecentResults<>();

    private final RecentResults<Situation, Knowledge> knowledge = new RecentResults<>();
    private final RecentResults<Trial, Split> splits = new RecentResults<>();

    Knowledge knowledge(Situation situation) {
        return knowledge.get(situation, () -> Knowledge.of(situation.board(), situation.clues()));
    }

    Split split(Situation situation, Code guess) {
        return splits.get(
                new Trial(situation, guess),
                () -> new Split(situation.position().groups(guess).entrySet().stream()
                        .map(group -> new Split.Group(
                                group.getKey().message(), group.getValue(), new Clue(guess, group.getKey()).wins()))
                        .toList()));
    }

    int possibilities(Situation situation) {
        return sizes.get(situation, () -> situation.position().size());
    }

    Proof mostUsefulProof(Situation situation) {
        return proofs.get(situation, () -> new Deductions(situation.board(), situation.clues()).mostUseful());
    }

    /** The further guesses to expect with best play, whatever the limit on them. */
    Estimate guessesNeeded(Situation situation) {
        return situation
                .inBook()
                .map(OpeningBook.Entry::guesses)
                .orElseGet(() -> appraise(situation).guessesNeeded());
    }

    Prospect best(Situation situation) {
        return prospectOf(situation, appraise(situation).best().guess());
    }

    Prospect prospectOf(Situation situation, Code guess) {
        Prospect best = appraise(situation).best();
        Optional<Prospect> playedOut =
                situation.inBook().filter(entry -> !entry.searched()).map(OpeningBook.Entry::prospect);
        if (guess.equals(best.guess()) && playedOut.map(best::equals).orElse(true)) {
            return best;
        }
        return trials.get(
                new Trial(situation, guess),
                () -> playedOut
                        .map(known -> besideTheBook(situation, known, guess))
                        .orElseGet(() ->
                                appraise(situation).prospectOf(guess, situation.position(), situation.guessesLeft())));
    }

    private static Prospect besideTheBook(Situation situation, Prospect playedOut, Code guess) {
        Prospect estimate = Appraisal.beside(playedOut, guess, situation.position(), situation.guessesLeft());
        return OpeningBook.valueOfRival(situation.board(), guess)
                .filter(value -> situation.clues().isEmpty())
                .map(value -> new Prospect(guess, value, estimate.chance()))
                .orElse(estimate);
    }

    private Appraisal appraise(Situation situation) {
        return situation
                .inBook()
                .filter(entry -> entry.worst() <= situation.guessesLeft())
                .map(entry -> new Appraisal(entry.guesses(), entry.prospect()))
                .orElseGet(() ->
                        appraisals.get(situation, () -> Appraisal.of(situation.position(), situation.guessesLeft())));
    }
}

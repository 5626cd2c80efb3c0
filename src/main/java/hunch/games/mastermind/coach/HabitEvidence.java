package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.coach.Evidence;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.proof.Proof;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the pegs and rows that show a habit in one guess. */
final class HabitEvidence {

    private record ProvedPeg(IdlePeg peg, Optional<Proof> proof) {
        int effort() {
            return proof.map(Proof::effort).orElse(Integer.MAX_VALUE);
        }
    }

    private final GuessPair pair;
    private final Code guess;
    private final List<Clue> clues;

    HabitEvidence(GuessPair pair) {
        this.pair = pair;
        this.guess = pair.guess();
        this.clues = pair.situation().clues();
    }

    Evidence of(MastermindHabit habit) {
        return switch (habit) {
            case MISSED_LAST, RULED_OUT -> repeat().orElseGet(this::contradiction);
            case RESHUFFLED -> repeat().orElseGet(this::reshuffled);
            case ASKED_KNOWN -> repeat().orElseGet(this::idlePeg);
            case FEW_COLOURS ->
                Evidence.of(Message.of(
                        "why.code.few", guess.colourCount(), pair.better().colourCount()));
            case NOTHING_NEW ->
                Evidence.of(Message.of(
                        "why.code.nothing-new",
                        Names.colour(pair.newColours(pair.better()).get(0))));
            case GAMBLED -> Evidence.of(SplitWording.worstCase(pair));
        };
    }

    /** Names the first row that rules the guess out. The player can check that by scoring the row. */
    private Evidence contradiction() {
        Objection objection = Objection.to(guess, clues).orElseThrow();
        return Evidence.citing(
                objection.row(),
                Message.of(
                        "why.code.contradicts",
                        objection.row(),
                        objection.wouldEarn().asPegs(guess.pegs()),
                        objection.has().asPegs(guess.pegs()),
                        guess));
    }

    private Optional<Evidence> repeat() {
        int row = clues.stream().map(Clue::guess).toList().indexOf(guess) + 1;
        return row == 0 ? Optional.empty() : Optional.of(Evidence.citing(row, Message.of("why.code.repeated", row)));
    }

    private Evidence reshuffled() {
        Clue clue = pair.rowReorderedBy(guess).orElseThrow();
        int row = clues.indexOf(clue) + 1;
        return Evidence.citing(
                row,
                Message.of(
                        "why.code.reordered",
                        row,
                        clue.feedback().black() + clue.feedback().white()));
    }

    /** Names the ruled-out peg that is easiest to prove, with its proof. */
    private Evidence idlePeg() {
        Deductions deductions = new Deductions(pair.situation().board(), clues);
        ProvedPeg easiest = IdlePeg.in(guess, pair.known()).stream()
                .map(peg -> new ProvedPeg(peg, deductions.prove(peg.fact())))
                .min(Comparator.comparingInt(ProvedPeg::effort))
                .orElseThrow();
        Message colour = Names.colour(easiest.peg().colour());
        Message reason = switch (easiest.peg().kind()) {
            case MISSING -> Message.of("why.code.missing", colour);
            case MISPLACED ->
                Message.of("why.code.misplaced", colour, easiest.peg().peg() + 1);
        };
        return easiest.proof()
                .map(proof -> new Evidence(reason, proof.lines(), List.copyOf(proof.rows())))
                .orElseGet(() -> Evidence.of(reason));
    }
}

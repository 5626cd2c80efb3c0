package hunch.games.mastermind.coach;

import hunch.core.Message;
import hunch.core.Tutor;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.proof.Proof;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Points to the pegs and rows that show a habit in one guess. */
final class HabitEvidence {
    /** A longer proof is harder to follow than scoring the row that the guess contradicts. */
    private static final int SHORT_PROOF = 3;

    private record Proved(IdlePeg peg, Optional<Proof> proof) {
        int effort() {
            return proof.map(Proof::effort).orElse(Integer.MAX_VALUE);
        }
    }

    private final Rivals rivals;
    private final Code guess;
    private final List<Clue> clues;

    HabitEvidence(Rivals rivals) {
        this.rivals = rivals;
        this.guess = rivals.guess();
        this.clues = rivals.situation().clues();
    }

    Tutor.Evidence of(MastermindHabit habit) {
        int codes = rivals.known().size();
        int own = Rivals.colours(guess).size();
        int best = Rivals.colours(rivals.best()).size();
        return switch (habit) {
            case MISSED_LAST -> ruledOut().after(Message.of("why.code.only", rivals.best()));
            case RULED_OUT -> ruledOut();
            case GAMBLED -> Tutor.Evidence.of(Message.of("why.code.gamble", guess, codes, rivals.best()));
            case RESHUFFLED -> reshuffled();
            case ASKED_KNOWN -> askedKnown();
            case FEW_COLOURS -> Tutor.Evidence.of(Message.of("why.code.few", own, rivals.best(), best));
            case MANY_COLOURS -> Tutor.Evidence.of(Message.of("why.code.many", own, rivals.best(), best));
            case NOTHING_NEW ->
                Tutor.Evidence.of(Message.of(
                        "why.code.nothing-new",
                        rivals.best(),
                        rivals.newColours(rivals.best()).stream()
                                .map(Names::colour)
                                .toList()));
        };
    }

    private Tutor.Evidence ruledOut() {
        List<IdlePeg> wrong = IdlePeg.in(guess, rivals.known()).stream()
                .filter(peg -> peg.kind() != IdlePeg.Kind.SETTLED)
                .toList();
        return repeat().or(() -> easiest(wrong)
                        .filter(proved -> proved.effort() <= SHORT_PROOF)
                        .map(this::evidence))
                .orElseGet(this::contradiction);
    }

    /** The first row that rules the guess out, in a form that can be checked by scoring that row. */
    private Tutor.Evidence contradiction() {
        Objection objection = Objection.to(guess, clues).orElseThrow();
        return Tutor.Evidence.citing(
                objection.row(),
                Message.of(
                        "why.code.contradicts",
                        guess,
                        objection.row(),
                        objection.would().message(),
                        objection.has().message()));
    }

    private Optional<Tutor.Evidence> repeat() {
        int row = clues.stream().map(Clue::guess).toList().indexOf(guess) + 1;
        return row == 0
                ? Optional.empty()
                : Optional.of(Tutor.Evidence.citing(row, Message.of("why.code.repeated", guess, row)));
    }

    private Tutor.Evidence reshuffled() {
        Clue clue = rivals.rowReorderedBy(guess).orElseThrow();
        int row = clues.indexOf(clue) + 1;
        return Tutor.Evidence.citing(
                row,
                Message.of(
                        "why.code.reordered",
                        row,
                        clue.feedback().black() + clue.feedback().white()));
    }

    private Tutor.Evidence askedKnown() {
        // An answer that was certain is reason enough, without a long proof.
        int longest = rivals.split().teachesNothing() ? SHORT_PROOF : Integer.MAX_VALUE;
        return repeat().or(() -> easiest(rivals.idlePegs())
                        .filter(proved -> proved.effort() <= longest)
                        .map(this::evidence))
                .orElse(Tutor.Evidence.NONE);
    }

    private Optional<Proved> easiest(List<IdlePeg> pegs) {
        Deductions deductions = new Deductions(rivals.situation().board(), clues);
        return pegs.stream()
                .map(peg -> new Proved(peg, deductions.prove(peg.fact())))
                .min(Comparator.comparingInt(Proved::effort));
    }

    private Tutor.Evidence evidence(Proved proved) {
        Proof proof = proved.proof().orElse(new Proof(List.of(), false));
        return new Tutor.Evidence(List.of(claim(proved.peg())), proof.sentences(), proof.rows());
    }

    private Message claim(IdlePeg idle) {
        Message colour = Names.colour(idle.colour());
        return switch (idle.kind()) {
            case MISSING ->
                Message.of("why.code.missing", colour, (int) IntStream.range(0, guess.pegs())
                        .filter(peg -> guess.colourAt(peg) == idle.colour())
                        .count());
            case MISPLACED -> Message.of("why.code.misplaced", colour, idle.peg() + 1);
            case SETTLED -> Message.of("why.code.settled", colour, idle.peg() + 1);
        };
    }
}

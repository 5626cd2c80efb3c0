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
    /**
     * The most effort that a quoted proof may take. Beyond it, citing the row that the guess contradicts is clearer.
     */
    private static final int SHORT_PROOF = 3;

    private record Proved(IdlePeg peg, Optional<Proof> proof) {
        boolean isMissing() {
            return peg.kind() == IdlePeg.Kind.MISSING;
        }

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
        int codes = pair.known().size();
        int own = guess.colours().size();
        int best = pair.better().colours().size();
        return switch (habit) {
            case MISSED_LAST -> ruledOut().after(Message.of("why.code.only", pair.better()));
            case RULED_OUT -> ruledOut();
            case GAMBLED -> Evidence.of(Message.of("why.code.gamble", guess, codes));
            case RESHUFFLED -> reshuffled();
            case ASKED_KNOWN -> askedKnown();
            case FEW_COLOURS -> Evidence.of(Message.of("why.code.few", own, pair.better(), best));
            case MANY_COLOURS -> Evidence.of(Message.of("why.code.many", own, pair.better(), best));
            case NOTHING_NEW ->
                Evidence.of(Message.of(
                        "why.code.nothing-new",
                        pair.better(),
                        pair.newColours(pair.better()).stream()
                                .map(Names::colour)
                                .toList()));
        };
    }

    private Evidence ruledOut() {
        return repeat().or(() -> easiest(IdlePeg.in(guess, pair.known()))).orElseGet(this::contradiction);
    }

    /** Cites the first row that rules the guess out, with the key pegs that the row has and would have had. */
    private Evidence contradiction() {
        Objection objection = Objection.to(guess, clues).orElseThrow();
        return Evidence.citing(
                objection.row(),
                Message.of(
                        "why.code.contradicts",
                        guess,
                        objection.row(),
                        objection.wouldEarn().message(),
                        objection.has().message()));
    }

    private Optional<Evidence> repeat() {
        int row = clues.stream().map(Clue::guess).toList().indexOf(guess) + 1;
        return row == 0
                ? Optional.empty()
                : Optional.of(Evidence.citing(row, Message.of("why.code.repeated", guess, row)));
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

    /**
     * Explains the guess by the row that it repeats, or else by a short proof of an idle peg, or else by the row that
     * it contradicts.
     */
    private Evidence askedKnown() {
        return repeat().or(() -> easiest(pair.idlePegs())).orElseGet(this::contradiction);
    }

    /** Returns evidence for the one of {@code pegs} that is easiest to prove idle, or empty if no proof is short. */
    private Optional<Evidence> easiest(List<IdlePeg> pegs) {
        Deductions deductions = new Deductions(pair.situation().board(), clues);
        List<Proved> proved = pegs.stream()
                .map(peg -> new Proved(peg, deductions.prove(peg.fact())))
                .sorted(Comparator.comparingInt(Proved::effort))
                .toList();
        return proved.stream()
                .findFirst()
                .filter(first -> first.effort() <= SHORT_PROOF)
                .map(first -> evidence(proved.stream()
                        .filter(other -> other.equals(first)
                                || (first.isMissing() && other.isMissing() && other.effort() <= SHORT_PROOF))
                        .toList()));
    }

    /**
     * Builds one claim and its proof from {@code named}, which holds either pegs of missing colours or one misplaced
     * peg.
     */
    private Evidence evidence(List<Proved> named) {
        IdlePeg first = named.get(0).peg();
        Message colours = Names.all(named.stream()
                .map(proved -> Names.colour(proved.peg().colour()))
                .distinct()
                .toList());
        Message claim = switch (first.kind()) {
            case MISSING -> Message.of("why.code.missing", colours, named.size());
            case MISPLACED -> Message.of("why.code.misplaced", colours, first.peg() + 1);
        };
        List<Proof> proofs =
                named.stream().flatMap(proved -> proved.proof().stream()).toList();
        List<Message> steps = proofs.stream()
                .flatMap(proof -> proof.lines().stream())
                .distinct()
                .toList();
        List<Integer> rows = proofs.stream()
                .flatMap(proof -> proof.rows().stream())
                .distinct()
                .toList();
        return new Evidence(List.of(claim), steps, rows);
    }
}

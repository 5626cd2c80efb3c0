package hunch.games.mastermind.coach;

import hunch.core.Evidence;
import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Names;
import hunch.games.mastermind.proof.Proof;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Points to the pegs and rows that show a habit in one guess. */
final class HabitEvidence {
    /** A longer proof is harder to follow than scoring the row that the guess contradicts. */
    private static final int SHORT_PROOF = 3;

    private record Proved(IdlePeg peg, Optional<Proof> proof) {
        boolean isMissing() {
            return peg.kind() == IdlePeg.Kind.MISSING;
        }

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

    Evidence of(MastermindHabit habit) {
        int codes = rivals.known().size();
        int own = guess.colours().size();
        int best = rivals.best().colours().size();
        return switch (habit) {
            case MISSED_LAST -> ruledOut().after(Message.of("why.code.only", rivals.best()));
            case RULED_OUT -> ruledOut();
            case GAMBLED -> Evidence.of(Message.of("why.code.gamble", guess, codes, rivals.best()));
            case RESHUFFLED -> reshuffled();
            case ASKED_KNOWN -> askedKnown();
            case FEW_COLOURS -> Evidence.of(Message.of("why.code.few", own, rivals.best(), best));
            case MANY_COLOURS -> Evidence.of(Message.of("why.code.many", own, rivals.best(), best));
            case NOTHING_NEW ->
                Evidence.of(Message.of(
                        "why.code.nothing-new",
                        rivals.best(),
                        rivals.newColours(rivals.best()).stream()
                                .map(Names::colour)
                                .toList()));
        };
    }

    private Evidence ruledOut() {
        List<IdlePeg> wrong = IdlePeg.in(guess, rivals.known()).stream()
                .filter(peg -> peg.kind() != IdlePeg.Kind.SETTLED)
                .toList();
        return repeat().or(() -> easiest(wrong, SHORT_PROOF)).orElseGet(this::contradiction);
    }

    /** The first row that rules the guess out, in a form that can be checked by scoring that row. */
    private Evidence contradiction() {
        Objection objection = Objection.to(guess, clues).orElseThrow();
        return Evidence.citing(
                objection.row(),
                Message.of(
                        "why.code.contradicts",
                        guess,
                        objection.row(),
                        objection.would().message(),
                        objection.has().message()));
    }

    private Optional<Evidence> repeat() {
        int row = clues.stream().map(Clue::guess).toList().indexOf(guess) + 1;
        return row == 0
                ? Optional.empty()
                : Optional.of(Evidence.citing(row, Message.of("why.code.repeated", guess, row)));
    }

    private Evidence reshuffled() {
        Clue clue = rivals.rowReorderedBy(guess).orElseThrow();
        int row = clues.indexOf(clue) + 1;
        return Evidence.citing(
                row,
                Message.of(
                        "why.code.reordered",
                        row,
                        clue.feedback().black() + clue.feedback().white()));
    }

    private Evidence askedKnown() {
        // An answer that was certain is reason enough, without a long proof.
        int longest = rivals.split().teachesNothing() ? SHORT_PROOF : Integer.MAX_VALUE;
        return repeat().or(() -> easiest(rivals.idlePegs(), longest)).orElse(Evidence.NONE);
    }

    /** The peg that is easiest to prove idle, if that takes no more than this effort. */
    private Optional<Evidence> easiest(List<IdlePeg> pegs, int longest) {
        Deductions deductions = new Deductions(rivals.situation().board(), clues);
        List<Proved> proved = pegs.stream()
                .map(peg -> new Proved(peg, deductions.prove(peg.fact())))
                .sorted(Comparator.comparingInt(Proved::effort))
                .toList();
        return proved.stream()
                .findFirst()
                .filter(first -> first.effort() <= longest)
                .map(first -> evidence(proved.stream()
                        .filter(other -> other.equals(first)
                                || (first.isMissing()
                                        && other.isMissing()
                                        && other.effort() <= Math.max(SHORT_PROOF, first.effort())))
                        .toList()));
    }

    /** Missing colours are named together; any other peg stands alone. */
    private Evidence evidence(List<Proved> named) {
        IdlePeg first = named.get(0).peg();
        Message colours = Names.all(named.stream()
                .map(proved -> Names.colour(proved.peg().colour()))
                .distinct()
                .toList());
        Message claim = switch (first.kind()) {
            case MISSING -> Message.of("why.code.missing", colours, named.size());
            case MISPLACED -> Message.of("why.code.misplaced", colours, first.peg() + 1);
            case SETTLED -> Message.of("why.code.settled", colours, first.peg() + 1);
        };
        List<Proof> proofs =
                named.stream().flatMap(proved -> proved.proof().stream()).toList();
        List<Message> steps = proofs.stream()
                .flatMap(proof -> proof.sentences().stream())
                .distinct()
                .toList();
        List<Integer> rows = proofs.stream()
                .flatMap(proof -> proof.rows().stream())
                .distinct()
                .toList();
        boolean oneEmptyRow = first.kind() == IdlePeg.Kind.MISSING
                && rows.size() == 1
                && clues.get(rows.get(0) - 1).feedback().equals(new Feedback(0, 0));
        return new Evidence(
                List.of(claim), oneEmptyRow ? List.of(Message.of("why.empty-row", rows.get(0))) : steps, rows);
    }
}

package hunch.games.mastermind.coach;

import hunch.core.Message;
import hunch.core.Tutor;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Points to the pegs and rows that show a habit in one guess. */
final class HabitEvidence {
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
            case MISSED_LAST -> Tutor.Evidence.of(Message.of("why.code.only", rivals.best()), contradiction());
            case RULED_OUT -> Tutor.Evidence.of(contradiction(), Message.of("why.could-win", rivals.best(), codes));
            case GAMBLED -> Tutor.Evidence.of(Message.of("why.code.gamble", guess, codes, rivals.best()));
            case ASKED_KNOWN -> askedKnown();
            case FEW_COLOURS -> Tutor.Evidence.of(Message.of("why.code.few", own, rivals.best(), best));
            case MANY_COLOURS -> Tutor.Evidence.of(Message.of("why.code.many", own, rivals.best(), best));
            case NOTHING_NEW ->
                Tutor.Evidence.of(Message.of(
                        "why.code.nothing-new",
                        rivals.best(),
                        rivals.newColours(rivals.best()).stream()
                                .map(HabitEvidence::colour)
                                .toList()));
        };
    }

    /** The first row that rules the guess out, in a form that can be checked by scoring that row. */
    private Message contradiction() {
        return repeat().orElseGet(() -> {
            Clue clue =
                    clues.stream().filter(row -> !row.fits(guess)).findFirst().orElseThrow();
            return Message.of(
                    "why.code.contradicts",
                    guess,
                    clues.indexOf(clue) + 1,
                    guess.answer(clue.guess()).message(),
                    clue.feedback().message());
        });
    }

    private Optional<Message> repeat() {
        int row = clues.stream().map(Clue::guess).toList().indexOf(guess);
        return row < 0 ? Optional.empty() : Optional.of(Message.of("why.code.repeated", guess, row + 1));
    }

    private Tutor.Evidence askedKnown() {
        List<IdlePeg> idle = rivals.idlePegs();
        if (repeat().isPresent() || idle.isEmpty()) {
            return new Tutor.Evidence(repeat().stream().toList(), List.of());
        }
        return idle.stream()
                .map(peg -> new Tutor.Evidence(List.of(claim(peg)), proof(peg)))
                .min(Comparator.comparingInt(evidence -> evidence.proof().isEmpty()
                        ? Integer.MAX_VALUE
                        : evidence.proof().size()))
                .orElseThrow();
    }

    private Message claim(IdlePeg idle) {
        Message colour = colour(idle.colour());
        return switch (idle.kind()) {
            case MISSING ->
                Message.of("why.code.missing", colour, (int) IntStream.range(0, guess.pegs())
                        .filter(peg -> guess.colourAt(peg) == idle.colour())
                        .count());
            case MISPLACED -> Message.of("why.code.misplaced", colour, idle.peg() + 1);
            case SETTLED -> Message.of("why.code.settled", colour, idle.peg() + 1);
        };
    }

    private List<Message> proof(IdlePeg idle) {
        return List.of();
    }

    /** With its digit, so that black and white are not taken for key pegs. */
    private static Message colour(int colour) {
        return Message.of("why.colour", Code.colourName(colour), Code.DIGITS.charAt(colour));
    }
}

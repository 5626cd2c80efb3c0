package hunch.games.mastermind.coach;

import hunch.coach.Split;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A guess beside a better one, with all that a habit's test or a sentence needs to tell them apart.
 *
 * @param bestCanWin whether the best guess of all fits every row
 */
record GuessPair(
        Situation situation,
        Knowledge known,
        Code guess,
        Split split,
        Code better,
        Split betterSplit,
        boolean bestCanWin) {

    /** The guess's idle pegs of the first kind of which the better guess has none. */
    List<IdlePeg> idlePegs() {
        List<IdlePeg> own = IdlePeg.in(guess, known);
        List<IdlePeg.Kind> shared =
                IdlePeg.in(better, known).stream().map(IdlePeg::kind).toList();
        return own.stream()
                .map(IdlePeg::kind)
                .filter(kind -> !shared.contains(kind))
                .min(Comparator.naturalOrder())
                .map(kind -> own.stream().filter(peg -> peg.kind() == kind).toList())
                .orElse(List.of());
    }

    /** The colours of a code that no row has held, and that may be in the secret. */
    List<Integer> newColours(Code code) {
        return code.colours().stream()
                .filter(colour -> !known.isMissing(colour))
                .filter(colour -> situation.clues().stream()
                        .noneMatch(clue -> clue.guess().count(colour) > 0))
                .toList();
    }

    /** The first row with the very pegs of a code, in any order. */
    Optional<Clue> rowReorderedBy(Code code) {
        return situation.clues().stream()
                .filter(clue -> {
                    Feedback shared = code.answer(clue.guess());
                    return shared.black() + shared.white() == code.pegs();
                })
                .findFirst();
    }

    boolean reorders(Code code) {
        return rowReorderedBy(code).isPresent();
    }
}

package hunch.games.mastermind.coach;

import hunch.coach.Split;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A played guess and a better one, with the data needed to detect a habit and to explain the difference.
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

    /**
     * Returns the played guess's idle pegs of one kind: the most wasteful kind that it has and the better guess lacks.
     */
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

    /** Returns the colours of {@code code} that no earlier guess has tried and that may be in the secret. */
    List<Integer> newColours(Code code) {
        return code.colours().stream()
                .filter(colour -> !known.isMissing(colour))
                .filter(colour -> situation.clues().stream()
                        .noneMatch(clue -> clue.guess().count(colour) > 0))
                .toList();
    }

    /** Returns the first row whose guess has the same pegs as {@code code}, in any order. */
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

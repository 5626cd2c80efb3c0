package hunch.games.mastermind.coach;

import hunch.coach.Split;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;
import java.util.Optional;

/** A guess beside its better guess, with all that a tip or a sentence needs to tell them apart. */
record GuessPair(Situation situation, Knowledge known, Code guess, Split split, Code better, Split betterSplit) {

    boolean fitsEveryRow(Code code) {
        return situation.clues().stream().allMatch(clue -> clue.fits(code));
    }

    /** Returns whether every answer to {@code code}, which is one of the two guesses, leaves at most one code. */
    boolean tellsCodesApart(Code code) {
        return (code.equals(guess) ? split : betterSplit).mostLeft() <= 1;
    }

    /** Returns the colours of {@code code} that no row has held, and that may be in the secret. */
    List<Integer> newColours(Code code) {
        return code.colours().stream()
                .filter(colour -> !known.isMissing(colour))
                .filter(colour -> situation.clues().stream()
                        .noneMatch(clue -> clue.guess().count(colour) > 0))
                .toList();
    }

    /** Returns the first row that has the pegs of {@code code} in any order, though some of its colours are wrong. */
    Optional<Clue> rowReorderedBy(Code code) {
        return situation.clues().stream()
                .filter(clue -> rightColours(code.answer(clue.guess())) == code.pegs()
                        && rightColours(clue.feedback()) < code.pegs())
                .findFirst();
    }

    private static int rightColours(Feedback keys) {
        return keys.black() + keys.white();
    }
}

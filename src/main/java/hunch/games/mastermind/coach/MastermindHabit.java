package hunch.games.mastermind.coach;

import hunch.coach.Habit;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.lessons.Method;
import java.util.Arrays;
import java.util.Optional;

/** The costly habits of Mastermind, in the order in which they are tested. Each is the breaking of one tip. */
enum MastermindHabit implements Habit {
    /** One code was left, and the guess was another. */
    MISSED_LAST,
    /** The guess repeated or reordered a row that had wrong colours in it. */
    RESHUFFLED,
    /** A row ruled the guess out. */
    RULED_OUT,
    /** The guess had a colour in a place where the rows had ruled it out. */
    ASKED_KNOWN,
    /** The guess had fewer different colours than the method asks for. */
    FEW_COLOURS,
    /** The guess had no untried colour. */
    NOTHING_NEW,
    /** Few codes were left, and the guess could not tell them all apart. */
    GAMBLED;

    /** Returns the first habit whose tip the guess breaks and the better guess obeys. */
    static Optional<MastermindHabit> shownBy(GuessPair pair) {
        return Arrays.stream(values())
                .filter(habit -> habit.isBrokenBy(pair.guess(), pair) && !habit.isBrokenBy(pair.better(), pair))
                .findFirst();
    }

    private boolean isBrokenBy(Code code, GuessPair pair) {
        Situation situation = pair.situation();
        int codesLeft = pair.known().size();
        return switch (this) {
            case MISSED_LAST -> codesLeft == 1 && !pair.fitsEveryRow(code);
            case RESHUFFLED -> pair.rowReorderedBy(code).isPresent();
            case RULED_OUT -> !pair.fitsEveryRow(code);
            case ASKED_KNOWN -> !IdlePeg.in(code, pair.known()).isEmpty();
            case FEW_COLOURS -> code.colourCount() < Method.coloursWanted(situation.board(), situation.clues());
            case NOTHING_NEW -> pair.newColours(code).isEmpty();
            case GAMBLED -> !pair.tellsCodesApart(code);
        };
    }
}

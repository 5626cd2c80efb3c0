package hunch.games.mastermind.coach;

import hunch.coach.Habit;
import hunch.coach.Split;
import java.util.Arrays;
import java.util.Optional;

/** The costly habits of Mastermind, in the order in which they are tested. Each is one that the better guess cures. */
enum MastermindHabit implements Habit {
    /** One code was left, and the guess was another. */
    MISSED_LAST,
    /** The guess had just the pegs of an earlier row, and so could not be the code. */
    RESHUFFLED,
    /** A row ruled the guess out, and the better one fits every row. */
    RULED_OUT,
    /** Its answer was certain, or it had a kind of peg that the rows had ruled out and the better guess lacks. */
    ASKED_KNOWN,
    /** The better guess has more different colours. */
    FEW_COLOURS,
    /** It had no untried colour, and the better guess has one. */
    NOTHING_NEW,
    /** With few codes left it could win, where the better guess and the best one cannot, and tell more. */
    GAMBLED,
    /** It fits every row, but the better guess has fewer different colours. */
    MANY_COLOURS;

    /** With more codes than this, nobody plays a guess for its chance to win. */
    private static final int MOST_FOR_A_GAMBLE = 30;

    static Optional<MastermindHabit> shownBy(GuessPair pair) {
        return Arrays.stream(values()).filter(habit -> habit.shows(pair)).findFirst();
    }

    private boolean shows(GuessPair pair) {
        Split own = pair.split();
        Split better = pair.betterSplit();
        return switch (this) {
            case MISSED_LAST -> pair.known().size() == 1;
            case RESHUFFLED -> pair.reorders(pair.guess()) && !pair.reorders(pair.better()) && isOnlyAQuestion(own);
            case RULED_OUT -> isOnlyAQuestion(own) && better.canWin();
            case ASKED_KNOWN -> own.teachesNothing() || !pair.idlePegs().isEmpty();
            case FEW_COLOURS -> pair.guess().colourCount() < pair.better().colourCount();
            case NOTHING_NEW ->
                pair.newColours(pair.guess()).isEmpty()
                        && !pair.newColours(pair.better()).isEmpty();
            case GAMBLED -> gambles(own, better) && !pair.bestCanWin();
            case MANY_COLOURS ->
                own.canWin() && pair.guess().colourCount() > pair.better().colourCount();
        };
    }

    private static boolean isOnlyAQuestion(Split split) {
        return !split.canWin() && !split.teachesNothing();
    }

    private static boolean gambles(Split own, Split better) {
        return own.secrets() <= MOST_FOR_A_GAMBLE && own.canWin() && !better.canWin();
    }
}

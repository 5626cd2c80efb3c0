package hunch.games.mastermind.coach;

import hunch.coach.Habit;
import hunch.coach.Split;
import java.util.Arrays;
import java.util.Optional;

/**
 * The costly habits of Mastermind, in the order in which they are tested. Each is found by comparing the played guess
 * with a better one.
 */
enum MastermindHabit implements Habit {
    /** Only one code was possible, and the player guessed a different one. */
    MISSED_LAST,
    /** The guess only reordered the pegs of an earlier row, and could not be the secret. */
    RESHUFFLED,
    /** A row ruled the guess out, and the better one fits every row. */
    RULED_OUT,
    /**
     * The guess's answer was known in advance, or the guess had a kind of {@link IdlePeg} that the better guess lacks.
     */
    ASKED_KNOWN,
    /** The better guess has more different colours. */
    FEW_COLOURS,
    /** The guess had no untried colour, and the better guess has one. */
    NOTHING_NEW,
    /**
     * With few codes left, the guess tried to win at once. The better guess and the best one cannot win, but reveal
     * more.
     */
    GAMBLED,
    /** The guess fits every row, but the better guess has fewer different colours. */
    MANY_COLOURS;

    /** The most possible codes at which a guess counts as a gamble. With more, nobody expects to win at once. */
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

package hunch.games.mastermind.coach;

import hunch.core.Habit;
import java.util.Arrays;
import java.util.Optional;

/** The costly habits of Mastermind, in the order in which they are tested. */
enum MastermindHabit implements Habit {
    /** One code was left, and the guess was another. */
    MISSED_LAST,
    /** With few codes or one guess left, the guess could not win and the best one could. */
    RULED_OUT,
    /** With a win worth hoping for, the guess could win, where the best one could not and was the better question. */
    GAMBLED,
    /** It was a poorer question with just the pegs of an earlier row, where the best guess is no such reordering. */
    RESHUFFLED,
    /** Its answer was certain, or it was a poorer question with idle pegs of a kind that the best guess has none of. */
    ASKED_KNOWN,
    /** It was a poorer question with fewer colours than the best guess. */
    FEW_COLOURS,
    /** It was a poorer question with no new colour, where the best guess has one. */
    NOTHING_NEW,
    /** It was a poorer question with more colours than the best guess. */
    MANY_COLOURS;

    /** With more codes than this, nobody plays a guess for its chance to win. */
    private static final int MOST_FOR_A_GAMBLE = 30;

    static Optional<MastermindHabit> shownBy(Rivals rivals) {
        return Arrays.stream(values()).filter(habit -> habit.shows(rivals)).findFirst();
    }

    private boolean shows(Rivals rivals) {
        int moreColours =
                rivals.guess().colours().size() - rivals.best().colours().size();
        return switch (this) {
            case MISSED_LAST -> rivals.known().size() == 1;
            case RULED_OUT -> passesUpAWin(rivals);
            case GAMBLED -> gambles(rivals);
            case RESHUFFLED -> onlyReorders(rivals);
            case ASKED_KNOWN -> rivals.split().teachesNothing() || wastesPegs(rivals, moreColours);
            case FEW_COLOURS -> rivals.asksLess() && moreColours < 0;
            case NOTHING_NEW -> rivals.asksLess() && leavesColoursUntried(rivals);
            case MANY_COLOURS -> rivals.asksLess() && moreColours > 0;
        };
    }

    /** Where a guess is short of two colours or more, that tells more than where one of its pegs stands. */
    private static boolean wastesPegs(Rivals rivals, int moreColours) {
        return rivals.asksLess()
                && rivals.idlePegs().stream().anyMatch(peg -> peg.kind() == IdlePeg.Kind.MISSING || moreColours > -2);
    }

    private static boolean onlyReorders(Rivals rivals) {
        return rivals.asksLess()
                && !rivals.split().teachesNothing()
                && !rivals.split().canWin()
                && rivals.rowReorderedBy(rivals.guess()).isPresent()
                && rivals.rowReorderedBy(rivals.best()).isEmpty();
    }

    private static boolean passesUpAWin(Rivals rivals) {
        boolean few = rivals.known().size() <= Knowledge.MOST_LISTED
                && !rivals.split().teachesNothing();
        return !rivals.split().canWin()
                && rivals.bestSplit().canWin()
                && (few || rivals.situation().guessesLeft() == 1);
    }

    private static boolean leavesColoursUntried(Rivals rivals) {
        return rivals.newColours(rivals.guess()).isEmpty()
                && !rivals.newColours(rivals.best()).isEmpty();
    }

    private static boolean gambles(Rivals rivals) {
        return rivals.known().size() <= MOST_FOR_A_GAMBLE
                && rivals.split().canWin()
                && !rivals.bestSplit().canWin()
                && rivals.asksLess();
    }
}

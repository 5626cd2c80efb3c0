package hunch.games.mastermind.coach;

import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.solver.Census;
import java.util.stream.IntStream;

/**
 * Something that may be certain about the secret. Pegs and colours count from 0.
 *
 * @param number the peg or the times that the kind speaks of, and otherwise 0
 */
record Deduction(Kind kind, int colour, int number) {
    /** From the one that tells most to the one that tells least. */
    enum Kind {
        PEG_IS,
        EXACTLY,
        AT_LEAST,
        ABSENT,
        PRESENT,
        PEG_IS_NOT
    }

    boolean isCertainIn(Census census) {
        int agreeing = switch (kind) {
            case PEG_IS -> census.withColourAt(number, colour);
            case EXACTLY, ABSENT -> census.withExactly(colour, number);
            case AT_LEAST -> census.withAtLeast(colour, number);
            case PRESENT -> census.withAtLeast(colour, 1);
            case PEG_IS_NOT -> census.size() - census.withColourAt(number, colour);
        };
        return agreeing == census.size();
    }

    /** Whether it can be read straight off this one clue, so that saying it would be no help. */
    boolean restates(Clue clue) {
        Code guess = clue.guess();
        int keys = clue.feedback().black() + clue.feedback().white();
        long times = IntStream.range(0, guess.pegs())
                .filter(peg -> guess.colourAt(peg) == colour)
                .count();
        return switch (kind) {
            case PEG_IS -> clue.wins();
            case EXACTLY, AT_LEAST, PRESENT -> keys == guess.pegs() || times == guess.pegs();
            case ABSENT -> keys == guess.pegs() || (keys == 0 && times > 0);
            case PEG_IS_NOT -> clue.feedback().black() == 0 && guess.colourAt(number) == colour;
        };
    }

    Message message() {
        Message name = Code.colourName(colour);
        return switch (kind) {
            case PEG_IS -> Message.of("mastermind.hint.peg-is", number + 1, name);
            case EXACTLY -> Message.of("mastermind.hint.exactly", name, number);
            case AT_LEAST -> Message.of("mastermind.hint.at-least", name, number);
            case ABSENT -> Message.of("mastermind.hint.absent", name);
            case PRESENT -> Message.of("mastermind.hint.present", name);
            case PEG_IS_NOT -> Message.of("mastermind.hint.peg-is-not", number + 1, name);
        };
    }
}

package hunch.bench;

import hunch.base.SeededRandom;
import hunch.coach.Hints;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.MastermindGame;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Mastermind position at which all three hints are asked for. It is written as the pegs, colours and guesses of its
 * board, then each guess with its blacks and whites: {@code 5x8-12 11223=1/0 44556=0/2}.
 */
public record TimedHint(Board board, List<Clue> clues) {
    /** Times the position that the arguments spell. */
    public static void main(String[] arguments) {
        System.out.println("{\"millis\": " + parse(String.join(" ", arguments)).millis() + "}");
    }

    static TimedHint parse(String text) {
        List<String> words = List.of(text.split(" "));
        return new TimedHint(
                board(words.get(0)), words.stream().skip(1).map(TimedHint::clue).toList());
    }

    static Board board(String text) {
        int[] numbers =
                Stream.of(text.split("[x-]")).mapToInt(Integer::parseInt).toArray();
        return new Board(numbers[0], numbers[1], numbers[2], true);
    }

    private static Clue clue(String text) {
        String[] parts = text.split("[=/]");
        return new Clue(new Code(parts[0]), new Feedback(Integer.parseInt(parts[1]), Integer.parseInt(parts[2])));
    }

    /** Asks a new coach, since one remembers its answers. */
    double millis() {
        Code neverLookedAt = board.draw(new SeededRandom(0));
        MastermindState state = new MastermindState(board, neverLookedAt, clues, MastermindState.HINTS_PER_GUESS);
        Hints<MastermindState> hints = MastermindGame.create().hints();
        return Samples.millisTakenBy(() -> hints.given(state));
    }

    @Override
    public String toString() {
        return board.pegs() + "x" + board.colours() + "-" + board.guesses()
                + clues.stream()
                        .map(clue -> " " + clue.guess() + "=" + clue.feedback().black() + "/"
                                + clue.feedback().white())
                        .collect(Collectors.joining());
    }
}

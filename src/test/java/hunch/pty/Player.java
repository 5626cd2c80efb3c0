package hunch.pty;

import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Wins rounds as a person would, from nothing but what the screen shows. */
public final class Player {
    private static final Pattern KEY_PEGS = Pattern.compile("(\\d) black, (\\d) white");

    private final Terminal terminal;
    private final Consumer<String> keyboard;

    /** The keyboard is given one key at a time. */
    public Player(Terminal terminal, Consumer<String> keyboard) {
        this.terminal = terminal;
        this.keyboard = keyboard;
    }

    /** Halves the range, which Easy has chances enough for. Returns the attempts made. */
    public int findNumber() {
        int lowest = 1;
        int highest = 100;
        for (int attempts = 1; ; attempts++) {
            int guess = (lowest + highest) / 2;
            enter(Integer.toString(guess));
            String answer = terminal.expectMatch("(less|greater) than " + guess + "\\.|Congratulations")
                    .group();
            if (answer.equals("Congratulations")) {
                terminal.expect("Congratulations!", "Play again?");
                return attempts;
            }
            lowest = answer.startsWith("greater") ? guess + 1 : lowest;
            highest = answer.startsWith("less") ? guess - 1 : highest;
        }
    }

    /** Guesses the lowest classic code that fits the answers, which takes nine at most. Returns the guesses made. */
    public int breakCode() {
        List<Code> possible = IntStream.rangeClosed(1111, 6666)
                .mapToObj(number -> Board.CLASSIC.code(Integer.toString(number)))
                .flatMap(code -> code.value().stream())
                .toList();
        for (int guesses = 1; ; guesses++) {
            Code guess = possible.get(0);
            enter(guess.digits());
            Optional<Feedback> answer = answerInRow(guesses);
            if (answer.isEmpty()) {
                terminal.expect("Congratulations!", "Play again?");
                return guesses;
            }
            possible = possible.stream()
                    .filter(new Clue(guess, answer.get())::fits)
                    .toList();
        }
    }

    /** Returns the points of a single throw. */
    public int throwDice() {
        keyboard.accept(" ");
        return Integer.parseInt(terminal.expectMatch("You scored (\\d+) point").group(1));
    }

    /** Waits for the answer to a guess. The winning guess has none in words, since the result follows it. */
    private Optional<Feedback> answerInRow(int row) {
        terminal.expect(
                "answer " + row, screen -> answersOn(screen).size() == row || screen.contains("Congratulations!"));
        return answersOn(terminal.screen()).stream()
                .skip(row - 1L)
                .findFirst()
                .map(answer -> new Feedback(Integer.parseInt(answer.group(1)), Integer.parseInt(answer.group(2))));
    }

    private static List<MatchResult> answersOn(String screen) {
        return KEY_PEGS.matcher(screen).results().toList();
    }

    private void enter(String digits) {
        digits.chars().mapToObj(Character::toString).forEach(keyboard);
        keyboard.accept(Keys.ENTER);
    }
}

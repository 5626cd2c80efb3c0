package hunch.games.mastermind.view.typing;

import hunch.base.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Feedback;
import hunch.text.Translator;
import hunch.text.Typing;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a guess with its key pegs: {@code 1122=1,0}, or with a colon or an arrow in place of the equals sign. */
public final class ClueReader {
    private static final Pattern BLACKS_ONLY = Pattern.compile("\\s*([0-9])[\\s,]*\\?");

    private ClueReader() {}

    public static Result<Clue> read(Translator words, Board board, String typed) {
        return sides(typed)
                .then(sides -> CodeReader.read(words, board, sides.get(0))
                        .then(guess -> FeedbackReader.read(board.pegs(), sides.get(1))
                                .map(feedback -> new Clue(guess, feedback))));
    }

    /**
     * Reads a clue whose whites may be unknown, such as {@code 1234=2,?}, and returns every clue that it may stand for.
     */
    public static Result<List<Clue>> readAlternatives(Translator words, Board board, String typed) {
        return sides(typed).then(sides -> {
            Matcher blacksOnly = BLACKS_ONLY.matcher(sides.get(1));
            if (!blacksOnly.matches()) {
                return read(words, board, typed).map(List::of);
            }
            return read(words, board, sides.get(0) + "=" + blacksOnly.group(1) + ",0")
                    .map(fewest -> IntStream.rangeClosed(
                                    0, board.pegs() - fewest.feedback().black())
                            .mapToObj(white -> new Clue(
                                    fewest.guess(),
                                    new Feedback(fewest.feedback().black(), white)))
                            .toList());
        });
    }

    /** Returns the guess of the clue {@code typed}, or empty unless the guess is written in digits alone. */
    public static Optional<String> digitsOfGuess(String typed) {
        return sides(typed)
                .value()
                .map(sides -> String.join("", Typing.parts(sides.get(0))))
                .filter(guess -> guess.matches("[0-9]+"));
    }

    private static Result<List<String>> sides(String typed) {
        String text = Typing.ordinary(typed);
        List<String> sides = List.of(text.contains("=") ? text.split("=>?", -1) : text.split(":|->|→", 2));
        return sides.size() == 2 ? Result.accept(sides) : Result.reject("mastermind.refuse.clue");
    }
}

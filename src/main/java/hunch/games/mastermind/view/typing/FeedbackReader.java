package hunch.games.mastermind.view.typing;

import hunch.base.Lists;
import hunch.base.Result;
import hunch.games.mastermind.Feedback;
import hunch.text.Letters;
import hunch.text.Typing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads key pegs as people type them: two numbers, blacks first ({@code 1 2}); numbers with labels, in any order and
 * language ({@code 2 white 1 black}, {@code 1A2B}); or a sign for each key peg ({@code BWW}, {@code +--}, {@code
 * Xoo.}).
 */
public final class FeedbackReader {
    /** The orders of numbers and labels that an answer may have, with n for a number and L for a label. */
    private static final Pattern SHAPES = Pattern.compile("(nL|Ln|n)(nL|Ln|n)?");

    private static final Pattern TOKEN = Pattern.compile("[0-9]|\\p{L}+|[+●○?-]");

    /**
     * Matches two numbers of which one is negative. Text with a plus does not match, since there the signs are labels.
     */
    private static final Pattern NEGATIVE = Pattern.compile("-[0-9][\\s,;]+-?[0-9]|[0-9]\\s*[,;]\\s*-[0-9]");

    private FeedbackReader() {}

    /** Parses {@code typed} as an answer, and rejects it if it has more than {@code pegs} key pegs. */
    static Result<Feedback> read(int pegs, String typed) {
        String text = Letters.bare(Typing.ordinary(typed)).replaceAll("[−\\p{Pd}]", "-");
        if (NEGATIVE.matcher(text).matches()) {
            return Result.reject("mastermind.refuse.negative");
        }
        Result<Feedback> read =
                text.matches("(?s).*[0-9].*") ? readNumbers(KeyPegLabel.withPhrasesAsSigns(text)) : readSigns(text);
        return read.then(keys -> keys.black() + keys.white() <= pegs ? Result.accept(keys) : impossible(keys, pegs));
    }

    /** Parses {@code typed} as an answer, and rejects it if it cannot occur on a board with {@code pegs} pegs. */
    public static Result<Feedback> readPossible(int pegs, String typed) {
        return read(pegs, typed).then(keys -> keys.canHappenOn(pegs) ? Result.accept(keys) : impossible(keys, pegs));
    }

    private static Result<Feedback> impossible(Feedback keys, int pegs) {
        return Result.reject("mastermind.refuse.answer", keys.message(), pegs);
    }

    private static Result<Feedback> readSigns(String text) {
        if (!text.matches("[abwxo+●○·._,\\s-]+")) {
            return Result.reject("mastermind.breaker.answers");
        }
        List<KeyPegLabel> signs = text.chars()
                .mapToObj(sign -> KeyPegLabel.of(Character.toString(sign)))
                .toList();
        int black = Collections.frequency(signs, KeyPegLabel.BLACK);
        int white = Collections.frequency(signs, KeyPegLabel.WHITE);
        int either = Collections.frequency(signs, KeyPegLabel.LETTER_B);
        if (either > 0 && (black > 0) == (white > 0)) {
            return Result.reject("mastermind.refuse.letter-b");
        }
        return Result.accept(black > 0 ? new Feedback(black, white + either) : new Feedback(either, white));
    }

    private static Result<Feedback> readNumbers(String text) {
        // A sign between two bare numbers is only a separator, and "+1 +2" is two numbers.
        String unsigned = text.matches("\\+?[0-9][\\s,]*\\+[\\s,]*[0-9]|[0-9][\\s,]*-[\\s,]*[0-9]")
                ? text.replaceAll("[+-]", " ")
                : text;
        List<Integer> numbers = new ArrayList<>();
        List<KeyPegLabel> labels = new ArrayList<>();
        StringBuilder shape = new StringBuilder();
        List<String> tokens =
                TOKEN.matcher(unsigned).results().map(MatchResult::group).toList();
        for (String token : tokens) {
            if (Character.isDigit(token.charAt(0))) {
                numbers.add(Integer.parseInt(token));
                shape.append('n');
            } else if (token.equals("?")) {
                return Result.reject("mastermind.refuse.one-count");
            } else if (KeyPegLabel.of(token) == KeyPegLabel.UNKNOWN) {
                return Result.reject("mastermind.refuse.word", token);
            } else if (KeyPegLabel.of(token) != KeyPegLabel.NONE) {
                labels.add(KeyPegLabel.of(token));
                shape.append('L');
            }
        }
        if (!SHAPES.matcher(shape).matches()) {
            return Result.reject("mastermind.breaker.answers");
        }
        return numbers.size() == 1 ? single(numbers.get(0), labels, tokens) : pair(numbers, labels, shape.toString());
    }

    private static Result<Feedback> single(int number, List<KeyPegLabel> labels, List<String> tokens) {
        if (tokens.stream().anyMatch(KeyPegLabel::isVague)) {
            return Result.reject("mastermind.refuse.vague", number);
        }
        KeyPegLabel label = labels.isEmpty() ? KeyPegLabel.NONE : labels.get(0);
        if (number == 0 || label.isBlackOrWhite()) {
            return Result.accept(label == KeyPegLabel.BLACK ? new Feedback(number, 0) : new Feedback(0, number));
        }
        return Result.reject(
                label == KeyPegLabel.LETTER_B ? "mastermind.refuse.letter-b" : "mastermind.breaker.answers");
    }

    private static Result<Feedback> pair(List<Integer> numbers, List<KeyPegLabel> labels, String shape) {
        if (labels.isEmpty()) {
            return Result.accept(new Feedback(numbers.get(0), numbers.get(1)));
        }
        KeyPegLabel first = shape.equals("nnL") ? KeyPegLabel.NONE : labels.get(0);
        KeyPegLabel second = labels.size() == 2 || shape.equals("nnL") ? Lists.last(labels) : KeyPegLabel.NONE;
        if (!first.isBlackOrWhite() && !second.isBlackOrWhite()) {
            return Result.reject("mastermind.refuse.letter-b");
        }
        // In "1 white 2" the label may go with either number.
        if (first == second || (shape.equals("nLn") && first == KeyPegLabel.WHITE)) {
            return Result.reject("mastermind.refuse.labels");
        }
        boolean blackFirst = (first.isBlackOrWhite() ? first : second.opposite()) == KeyPegLabel.BLACK;
        return Result.accept(new Feedback(numbers.get(blackFirst ? 0 : 1), numbers.get(blackFirst ? 1 : 0)));
    }
}

package hunch.games.mastermind.view.typing;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.text.Language;
import hunch.text.Letters;
import hunch.text.Translator;
import hunch.text.Typing;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a code as people type it: digits, or the names of the colours in any of the languages. */
public final class CodeReader {
    private final Translator words;
    private final Board board;

    private CodeReader(Translator words, Board board) {
        this.words = words;
        this.board = board;
    }

    /** Parses {@code typed} as a code, and rejects it unless it is legal on {@code board}. */
    public static Result<Code> read(Translator words, Board board, String typed) {
        return digits(words, board, typed).then(board::code);
    }

    /** Converts the colours in {@code typed} to digits, without checking their number. */
    private static Result<String> digits(Translator words, Board board, String typed) {
        CodeReader reader = new CodeReader(words, board);
        Result<String> digits = Result.accept("");
        for (String word : Typing.parts(typed)) {
            digits = digits.then(
                    soFar -> (word.matches("[0-9]+") ? Result.accept(word) : reader.colour(word)).map(soFar::concat));
        }
        return digits.then(board::checkColours);
    }

    private Result<String> colour(String word) {
        List<Translator> all =
                Arrays.stream(Language.values()).map(Translator::of).toList();
        // Diacritics may be left out, but those that were typed count: ż is żółty, while z may be zielony too.
        boolean hasDiacritics = !Letters.relaxed(word).equals(Letters.bare(word));
        UnaryOperator<String> spelling = hasDiacritics ? Letters::relaxed : Letters::bare;
        Predicate<String> prefix = name -> spelling.apply(name).startsWith(spelling.apply(word));
        List<Integer> candidates = Stream.of(
                        matching(all, name -> Letters.bare(name).equals(Letters.bare(word))),
                        matching(List.of(words), prefix),
                        matching(all, prefix))
                .filter(colours -> !colours.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (candidates.isEmpty() || Letters.bare(word).isEmpty()) {
            return Result.reject("mastermind.refuse.colour", word, board.digitRange());
        }
        if (candidates.size() > 1) {
            List<Message> names = candidates.stream().map(Code::colourName).toList();
            return Result.reject(
                    "mastermind.refuse.ambiguous", word, names.subList(0, names.size() - 1), Lists.last(names));
        }
        return Result.accept(String.valueOf(Code.DIGITS.charAt(candidates.get(0))));
    }

    private List<Integer> matching(List<Translator> languages, Predicate<String> fits) {
        return IntStream.range(0, board.colours())
                .filter(colour ->
                        languages.stream().anyMatch(language -> fits.test(language.say(Code.colourName(colour)))))
                .boxed()
                .toList();
    }
}

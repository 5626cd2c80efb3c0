package hunch.play.codes;

import hunch.base.Result;
import hunch.core.Round;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a finished round as one word, and reads it back.
 *
 * <p>The word is the game code, a hyphen, the {@link PackedPlay play} in base 32, and a check of four characters: the
 * remainder of all that comes before it, read as one number. None of this may ever change.
 */
public final class ResultCodes {
    /** More characters than the longest round needs. */
    public static final int LONGEST = 200;

    private static final int CHECK_LENGTH = 4;

    /** The largest prime that four characters can hold. It catches every wrong character and every swap of two. */
    private static final BigInteger CHECK_DIVISOR = BigInteger.valueOf(1_048_573);

    /** A long dash parts words, and the other dashes are hyphens. */
    private static final Pattern WORD = Pattern.compile("[0-9A-Za-z][0-9A-Za-z\\p{Pd}&&[^—]]{12,}+");

    /** What a result code looks like with a slip in its game code. */
    private static final Pattern SHAPE = Pattern.compile("(\\w{3,5}\\p{Pd}){3}\\w{8,}");

    private final GameCodes gameCodes;

    /** A word that was meant as a result code, with the text since the previous one or since the start of its line. */
    public record Found(String before, String word) {}

    public ResultCodes(GameCodes gameCodes) {
        this.gameCodes = gameCodes;
    }

    /** Empty for a retry, which starts in the middle of another round. */
    public Optional<String> encode(Round finished) {
        String gameCode = gameCodes.encode(finished.deal());
        return PackedPlay.pack(finished)
                .map(number -> Base32.write(number, 1))
                .map(play -> gameCode + "-" + play
                        + check(Base32.bare(gameCode) + play).orElseThrow());
    }

    /** Reads a code that stands alone, and replays it before it is believed. */
    public Result<Round> decode(String typed) {
        String code = Base32.bare(Base32.ordinary(typed));
        if (code.length() > LONGEST) {
            return Result.reject("duel.result.refuse.long", LONGEST);
        }
        if (code.length() == GameCodes.LENGTH && gameCodes.read(code).value().isPresent()) {
            return Result.reject("duel.result.refuse.game-code");
        }
        if (!passesCheck(code)) {
            return Result.reject("duel.result.refuse.slip");
        }
        BigInteger play = Base32.read(code.substring(GameCodes.LENGTH, code.length() - CHECK_LENGTH))
                .orElseThrow();
        return gameCodes.read(code.substring(0, GameCodes.LENGTH)).then(deal -> PackedPlay.unpack(deal, play));
    }

    /** The result code that this text is or, in a longer text, the last one that it holds. Damaged ones count too. */
    public Optional<String> lastIn(String text) {
        if (passesCheck(Base32.bare(Base32.ordinary(text)))) {
            return Optional.of(text);
        }
        return find(text).reduce((earlier, later) -> later).map(Found::word);
    }

    /** Every word of a text that was meant as a result code, whole or damaged. Nothing is replayed yet. */
    public Stream<Found> find(String text) {
        return Base32.ordinary(text).lines().flatMap(line -> findInLine(line).stream());
    }

    private List<Found> findInLine(String line) {
        List<Found> found = new ArrayList<>();
        int from = 0;
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            if (isMeantAsResult(word.group())) {
                found.add(new Found(line.substring(from, word.start()), word.group()));
                from = word.end();
            }
        }
        return found;
    }

    /** Ordinary words have no digits, which keeps one that begins like a game code by chance from being taken for one. */
    private boolean isMeantAsResult(String word) {
        String code = Base32.bare(word);
        if (code.length() <= GameCodes.LENGTH || word.chars().noneMatch(Character::isDigit)) {
            return passesCheck(code);
        }
        return gameCodes.read(code.substring(0, GameCodes.LENGTH)).value().isPresent()
                || SHAPE.matcher(word).matches()
                || passesCheck(code);
    }

    private static boolean passesCheck(String code) {
        int end = code.length() - CHECK_LENGTH;
        return end > GameCodes.LENGTH
                && code.length() <= LONGEST
                && check(code.substring(0, end)).equals(Optional.of(code.substring(end)));
    }

    private static Optional<String> check(String characters) {
        return Base32.read(characters).map(number -> Base32.write(number.mod(CHECK_DIVISOR), CHECK_LENGTH));
    }
}

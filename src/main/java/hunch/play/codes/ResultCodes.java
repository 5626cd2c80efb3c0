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
 * <p>The word is the game code, a hyphen, the {@link PackedPlay play} in base 32, and a {@link Check}. None of this may ever change.
 */
public final class ResultCodes {
    /** The greatest length of a code that is accepted. It is more than the longest round needs. */
    public static final int LONGEST = 200;

    /** Matches a word long enough to be a result code. An em dash separates words; other dashes count as hyphens. */
    private static final Pattern WORD = Pattern.compile("[0-9A-Za-z][0-9A-Za-z\\p{Pd}&&[^—]]{12,}+");

    /** Matches the shape of a result code, so that one with a typo in its game code is still recognised. */
    private static final Pattern SHAPE = Pattern.compile("(\\w{3,5}\\p{Pd}){3}\\w{8,}");

    private final GameCodes gameCodes;

    /** A word that looks like a result code. {@code before} is the text since the previous code or the line's start. */
    public record Found(String before, String word) {}

    public ResultCodes(GameCodes gameCodes) {
        this.gameCodes = gameCodes;
    }

    /** Returns the result code of {@code finished}, or empty for a retry, which starts in the middle of a round. */
    public Optional<String> encode(Round finished) {
        String gameCode = gameCodes.encode(finished.deal());
        return PackedPlay.pack(finished)
                .map(number -> Base32.write(number, 1))
                .map(play -> gameCode + "-" + play + Check.RESULT.of(Base32.bare(gameCode) + play));
    }

    /**
     * Decodes {@code typed}, which must be a code and nothing else. Its moves are replayed to check that they are
     * legal.
     */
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
        BigInteger play = Base32.read(code.substring(GameCodes.LENGTH, code.length() - Check.LENGTH))
                .orElseThrow();
        return gameCodes.read(code.substring(0, GameCodes.LENGTH)).then(deal -> PackedPlay.unpack(deal, play));
    }

    /** Returns {@code text} if it is a result code, or else the last result code in it, even a damaged one. */
    public Optional<String> lastIn(String text) {
        if (passesCheck(Base32.bare(Base32.ordinary(text)))) {
            return Optional.of(text);
        }
        return find(text).reduce((earlier, later) -> later).map(Found::word);
    }

    /** Finds every word in {@code text} that looks like a result code, even a damaged one. No moves are replayed. */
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

    /**
     * Returns whether {@code word} looks like a result code. A word without digits must pass the check, so that an
     * ordinary word which happens to begin like a game code is not reported as a damaged code.
     */
    private boolean isMeantAsResult(String word) {
        String code = Base32.bare(word);
        if (code.length() <= GameCodes.LENGTH || word.chars().noneMatch(Character::isDigit)) {
            return passesCheck(code);
        }
        return gameCodes.read(code.substring(0, GameCodes.LENGTH)).value().isPresent()
                || SHAPE.matcher(word).matches()
                || passesCheck(code);
    }

    static boolean passesCheck(String bare) {
        return bare.length() > GameCodes.LENGTH + Check.LENGTH && bare.length() <= LONGEST && Check.RESULT.passes(bare);
    }

    /** Returns {@code bare} with its hyphens, as {@link #encode} writes it. */
    static String spelled(String bare) {
        return GameCodes.spelled(bare) + "-" + bare.substring(GameCodes.LENGTH);
    }
}

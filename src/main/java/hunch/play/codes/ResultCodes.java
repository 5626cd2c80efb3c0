package hunch.play.codes;

import hunch.base.Result;
import hunch.core.Round;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Writes a finished round as one word, and reads it back.
 *
 * <p>The word is the game code, a hyphen, the {@link PackedPlay play} in base 32, and a {@link Check}. None of this may ever change.
 */
public final class ResultCodes {
    /** The greatest length of a code that is accepted. It is more than the longest round needs. */
    public static final int LONGEST = 200;

    private final GameCodes gameCodes;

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
        if (code.length() == GameCodes.LENGTH && gameCodes.decode(code).value().isPresent()) {
            return Result.reject("duel.result.refuse.game-code");
        }
        if (!passesCheck(code)) {
            return Result.reject("duel.result.refuse.slip");
        }
        BigInteger play = Base32.read(code.substring(GameCodes.LENGTH, code.length() - Check.LENGTH))
                .orElseThrow();
        return gameCodes.decode(code.substring(0, GameCodes.LENGTH)).then(deal -> PackedPlay.unpack(deal, play));
    }

    static boolean passesCheck(String bare) {
        return bare.length() > GameCodes.LENGTH + Check.LENGTH && bare.length() <= LONGEST && Check.RESULT.passes(bare);
    }

    /** Returns {@code bare} with its hyphens, as {@link #encode} writes it. */
    static String spelled(String bare) {
        return GameCodes.spelled(bare) + "-" + bare.substring(GameCodes.LENGTH);
    }
}

package hunch.play.codes;

import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Writes the finished dailies of a date as one word, and reads them back.
 *
 * <p>The word is {@code DAY-}, the days since 1970 in four characters, each round, and a {@link Check}. A round is two
 * characters that hold the game's number (3 bits) and the length of its play (7 bits), and then the
 * {@link PackedPlay play} in base 32. None of this may ever change.
 */
public final class DayCodes {
    /** The greatest length of a code that is accepted. It is more than the longest day needs. */
    public static final int LONGEST = 400;

    static final String PREFIX = "DAY";

    private static final int DATE_END = PREFIX.length() + 4;
    private static final int HEADER_LENGTH = 2;
    private static final int PLAY_LENGTHS = 1 << 7;

    private final Catalog catalog;

    /** The starting positions dealt so far. Dealing a puzzle is slow, and all cards of a date share theirs. */
    private final Map<Deal, Replay<?>> starts = new ConcurrentHashMap<>();

    public DayCodes(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the code of {@code day}, which must hold at least one round, and only finished dailies of its date. */
    public String encode(DayResult day) {
        StringBuilder code =
                new StringBuilder(PREFIX).append(write(day.date().toEpochDay(), DATE_END - PREFIX.length()));
        for (Round round : day.rounds()) {
            String play = Base32.write(PackedPlay.pack(round).orElseThrow(), 1);
            int header = catalog.gameOf(round).codeNumber() * PLAY_LENGTHS + play.length();
            code.append(write(header, HEADER_LENGTH)).append(play);
        }
        return spelled(code + Check.DAY.of(code.toString()));
    }

    /** Decodes {@code typed}, which must be a code and nothing else. Its moves are replayed to check them. */
    public Result<DayResult> decode(String typed) {
        String code = Base32.bare(Base32.ordinary(typed));
        if (!passesCheck(code)) {
            return Result.reject("duel.day.refuse.slip");
        }
        LocalDate date = LocalDate.ofEpochDay(
                read(code.substring(PREFIX.length(), DATE_END)).longValue());
        return playsByGame(code.substring(DATE_END, code.length() - Check.LENGTH))
                .then(plays -> replay(date, plays));
    }

    static boolean passesCheck(String bare) {
        return bare.startsWith(PREFIX)
                && bare.length() > DATE_END + Check.LENGTH
                && bare.length() <= LONGEST
                && Check.DAY.passes(bare);
    }

    /** Returns {@code bare} with its hyphen, as {@link #encode} writes it. */
    static String spelled(String bare) {
        return PREFIX + "-" + bare.substring(PREFIX.length());
    }

    /** Splits the middle of a code into its plays, by the number of their game. */
    private static Result<Map<Integer, BigInteger>> playsByGame(String rounds) {
        Map<Integer, BigInteger> plays = new HashMap<>();
        int end = 0;
        while (end + HEADER_LENGTH < rounds.length()) {
            int start = end + HEADER_LENGTH;
            int header = read(rounds.substring(end, start)).intValue();
            end = start + header % PLAY_LENGTHS;
            if (end > rounds.length() || plays.put(header / PLAY_LENGTHS, read(rounds.substring(start, end))) != null) {
                return Result.reject("duel.day.refuse.impossible");
            }
        }
        return end == rounds.length() ? Result.accept(plays) : Result.reject("duel.day.refuse.impossible");
    }

    private Result<DayResult> replay(LocalDate date, Map<Integer, BigInteger> plays) {
        List<Round> rounds = new ArrayList<>();
        for (Game<?> game : catalog.games()) {
            BigInteger play = plays.get(game.codeNumber());
            if (play != null) {
                Deal deal = Deal.daily(game, date);
                Replay<?> start = starts.computeIfAbsent(deal, unused -> Replay.start(deal.variant(), deal.seed()));
                Result<Round> round = PackedPlay.unpack(deal, start, play);
                if (round.refusal().isPresent()) {
                    return Result.reject(
                            "labelled", game.name(), round.refusal().orElseThrow());
                }
                rounds.add(round.orElseThrow());
            }
        }
        return rounds.size() == plays.size()
                ? Result.accept(new DayResult(date, rounds))
                : Result.reject("code.refuse.unknown");
    }

    private static String write(long number, int length) {
        return Base32.write(BigInteger.valueOf(number), length);
    }

    private static BigInteger read(String checked) {
        return Base32.read(checked).orElseThrow();
    }
}

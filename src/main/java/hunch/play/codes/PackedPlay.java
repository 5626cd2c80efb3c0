package hunch.play.codes;

import hunch.base.Result;
import hunch.core.Deal;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Packs a round's moves and time into one number for a result code or a day code. The format must never change.
 *
 * <p>The number is read from its lowest digit up. Each step starts with one bit, which is 1 for a hint. A 0 is
 * followed by one digit in base n + 1, where n is the number of moves in the variant: 0 gives up, 1 is the variant's
 * first move, and so on. The number that remains when the round is over is the time in seconds.
 */
final class PackedPlay {
    private static final long SECOND = 1000;

    private PackedPlay() {}

    /** Packs {@code finished}, or returns empty if it has a move that the format lacks, such as a retry's redraw. */
    static Optional<BigInteger> pack(Round finished) {
        List<String> all = finished.variant().moves();
        BigInteger number = BigInteger.valueOf(Math.min(Integer.MAX_VALUE, finished.millis() / SECOND));
        for (int index = finished.moves().size() - 1; index >= 0; index--) {
            String move = finished.moves().get(index);
            int digit = Moves.isPlay(move) ? all.indexOf(move) + 1 : 0;
            if (move.equals(Moves.HINT)) {
                number = number.shiftLeft(1).setBit(0);
            } else if (digit > 0 || move.equals(Moves.GIVE_UP)) {
                number = number.multiply(base(all))
                        .add(BigInteger.valueOf(digit))
                        .shiftLeft(1);
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(number);
    }

    /**
     * Rebuilds a round by playing the moves in {@code number}, and rejects an illegal move. The loop always ends,
     * because each step makes the number smaller and 0 means giving up.
     */
    static Result<Round> unpack(Deal deal, BigInteger number) {
        return unpack(deal, Replay.start(deal.variant(), deal.seed()), number);
    }

    /** Rebuilds a round from {@code start}, the position of {@code deal} before the first move. */
    static Result<Round> unpack(Deal deal, Replay<?> start, BigInteger number) {
        List<String> all = deal.variant().moves();
        Replay<?> replay = start;
        BigInteger rest = number;
        while (replay.outcome().isEmpty()) {
            String move = Moves.HINT;
            boolean isHint = rest.testBit(0);
            rest = rest.shiftRight(1);
            if (!isHint) {
                int digit = rest.mod(base(all)).intValue();
                rest = rest.divide(base(all));
                move = digit == 0 ? Moves.GIVE_UP : all.get(digit - 1);
            }
            Result<? extends Replay<?>> next = replay.play(move);
            if (next.refusal().isPresent()) {
                return Result.reject(
                        "duel.result.refuse.illegal", replay.moves().size() + 1);
            }
            replay = next.orElseThrow();
        }
        return rest.bitLength() < Integer.SIZE
                ? Result.accept(Round.ofAnother(deal, replay, rest.longValue() * SECOND))
                : Result.reject("duel.result.refuse.surplus");
    }

    private static BigInteger base(List<String> moves) {
        return BigInteger.valueOf(moves.size() + 1L);
    }
}

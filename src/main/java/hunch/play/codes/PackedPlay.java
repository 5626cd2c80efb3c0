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
 * A round's moves and its time as one number, for a result code. None of this may ever change.
 *
 * <p>From its lowest digit up, each step is a digit in base 2 that is 1 for a hint. After a 0 comes the move, as a
 * digit whose base is one more than the variant has moves: 0 gives up, 1 is its first move, and so on. What is left
 * when the round is over is the time in seconds.
 */
final class PackedPlay {
    private static final long SECOND = 1000;

    private PackedPlay() {}

    /** Empty for a round with a step that is none of these, such as a retry. */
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

    /** Plays the moves by the rules. It always ends: each step makes the number smaller, and 0 gives up. */
    static Result<Round> unpack(Deal deal, BigInteger number) {
        List<String> all = deal.variant().moves();
        Replay<?> replay = Replay.start(deal.variant(), deal.seed());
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

package hunch.play.friends;

import hunch.core.Round;
import hunch.play.codes.DayCodes;
import hunch.play.codes.DayResult;
import hunch.play.codes.ResultCodes;
import hunch.play.today.DayCard;
import hunch.review.ReviewedRound;
import java.util.List;
import java.util.Optional;

/** Gives the codes that the player's share texts carry. A method may wait for the history to be read. */
public final class Shares {
    private final Duels duels;
    private final ResultCodes resultCodes;
    private final DayCodes dayCodes;

    public Shares(Duels duels, ResultCodes resultCodes, DayCodes dayCodes) {
        this.duels = duels;
        this.resultCodes = resultCodes;
        this.dayCodes = dayCodes;
    }

    /** Returns whether the player had played the deal of {@code finished} before, and so may have known its secret. */
    public boolean isSecondGo(Round finished) {
        return !finished.isRetry()
                && duels.ownFirst(finished.deal())
                        .filter(first -> !first.id().equals(finished.id()))
                        .isPresent();
    }

    /** Returns the result code of {@code finished}, or empty for a retry or a second go. */
    public Optional<String> resultCode(Round finished) {
        return isSecondGo(finished) ? Optional.empty() : resultCodes.encode(finished);
    }

    /** Returns the day code of {@code card}, or empty if it has no finished daily. */
    public Optional<String> dayCode(DayCard card) {
        List<Round> rounds = card.finished().stream()
                .map(ReviewedRound::round)
                .filter(round -> !round.isRetry())
                .toList();
        return rounds.isEmpty() ? Optional.empty() : Optional.of(dayCodes.encode(new DayResult(card.date(), rounds)));
    }
}

package hunch.play.today;

import hunch.core.Game;
import hunch.review.ReviewedRound;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The dailies of one date, as they are shown and shared.
 *
 * @param streak the days in a row up to this date on which a daily was finished
 * @param finished the date's finished dailies with their reviews, in the order of the games
 */
public record DayCard(LocalDate date, int streak, List<ReviewedRound> finished) {
    public Optional<ReviewedRound> of(Game<?> game) {
        return finished.stream()
                .filter(daily -> daily.game().id().equals(game.id()))
                .findFirst();
    }
}

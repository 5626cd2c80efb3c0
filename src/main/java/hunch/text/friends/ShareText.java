package hunch.text.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Goal;
import hunch.core.Round;
import hunch.play.PlaySession;
import hunch.play.today.DayCard;
import hunch.review.ReviewedRound;
import hunch.text.Numerals;
import hunch.text.review.ReviewWording;
import hunch.text.review.Squares;
import hunch.text.round.RoundWording;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the texts that a player sends to friends. They show no move and no secret. The code stands on a line of its
 * own after the name, and never on the first line, which chats begin with words of their own.
 *
 * @param name the name that signs the code, or ""
 * @param ascii whether squares are written as signs instead of emoji
 */
public record ShareText(PlaySession session, String name, boolean ascii) {

    /** Returns the lines for a finished round. It reviews the round, which may take a while. */
    public List<Message> of(Round round) {
        ReviewedRound reviewed = session.reviews().of(round);
        Message title = RoundWording.title(reviewed.game(), round);
        List<Message> lines = new ArrayList<>();
        lines.add(Message.of(
                "share.title", round.kind() == Round.Kind.DAILY ? Message.of("title", title, round.date()) : title));
        lines.add(withSquares(RoundWording.outcome(reviewed.game(), round), reviewed));
        if (session.shares().isSecondGo(round)) {
            lines.add(Message.of("share.second-go"));
        }
        session.shares().resultCode(round).map(this::signed).ifPresent(lines::add);
        lines.add(Message.of(
                round.isRetry() ? "share.play.retry" : "share.play",
                session.codes().encode(round.deal())));
        return lines;
    }

    /** Returns the lines for a day: the date, each finished daily, and the day code. */
    public List<Message> of(DayCard card) {
        List<Message> lines = new ArrayList<>();
        lines.add(Message.of("daily.share.title", card.date(), card.streak()));
        card.finished().forEach(daily -> lines.add(line(daily)));
        session.shares().dayCode(card).map(this::signed).ifPresent(lines::add);
        return lines;
    }

    /** Returns one daily's line of a card: the game, the score, the squares and the accuracy. */
    public Message line(ReviewedRound daily) {
        Message line = withSquares(Message.of("pair", daily.game().name(), score(daily.game(), daily.round())), daily);
        return daily.round().hinted() ? Message.of("outcome.hinted", line) : line;
    }

    private Message signed(String code) {
        return Message.verbatim(name.isEmpty() ? code : name + ": " + code);
    }

    /** Adds the squares and the accuracy of {@code round}, if it has any, to {@code start}. */
    private Message withSquares(Message start, ReviewedRound round) {
        Message line = round.squares().isEmpty() ? start : Message.of("pair", start, Squares.of(round, ascii));
        return round.accuracy().isEmpty()
                ? line
                : Message.of(
                        "pair", line, ReviewWording.accuracy(round.accuracy().getAsDouble()));
    }

    /** Formats the score without a unit or, in a game scored by time, the time. A round that was not won gives "X". */
    public static String score(Game<?> game, Round round) {
        if (!round.won()) {
            return "X";
        }
        return game.goal() == Goal.QUICKEST
                ? Numerals.clock(round.millis())
                : Integer.toString(round.outcome().orElseThrow().score());
    }
}

package hunch.text.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.play.friends.Comparison;
import hunch.play.friends.ResultTable;
import hunch.text.review.ReviewWording;
import hunch.text.round.ResultWording;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Locale;

/** Builds the messages for the result table of a match, a duel or a group, for both front ends. */
public final class TableWording {
    /** The most names that a sentence about a group lists. Above this, it gives the number of players. */
    private static final int NAMES_LISTED = 3;

    private TableWording() {}

    /** Returns the table's title, such as "Duel · Mastermind · Classic". */
    public static Message title(Comparison comparison) {
        return Message.of(
                "title",
                Message.of("duel.table.title." + comparison.kind().name().toLowerCase(Locale.ROOT)),
                comparison.firstRound().variant().fullTitle());
    }

    /** Returns sentences that say who won and who played best; none if the table has only one player. */
    public static List<Message> winners(ResultTable table) {
        int players = table.rows().size();
        if (players == 1) {
            return List.of();
        }
        Comparison comparison = table.comparison();
        if (comparison.kind() == Comparison.Kind.COACH) {
            return List.of(ResultWording.coach(
                    comparison.game(),
                    comparison.firstRound(),
                    comparison.players().get(1).rounds().get(0)));
        }
        List<ResultTable.Row> winners = table.winners();
        List<ResultTable.Row> best = table.playedBest();
        Message won = winners.size() == players
                ? Message.of("match.tie.all")
                : Message.of(winners.size() == 1 ? "match.winner" : "match.tie", names(table, winners));
        boolean someStandOut = !best.isEmpty() && best.size() < players;
        return someStandOut ? List.of(won, Message.of("match.played-best", names(table, best))) : List.of(won);
    }

    private static List<Message> names(ResultTable table, List<ResultTable.Row> rows) {
        return table.comparison().kind() == Comparison.Kind.GROUP && rows.size() > NAMES_LISTED
                ? List.of(Message.of("duel.table.players", rows.size()))
                : rows.stream().map(ResultTable.Row::name).toList();
    }

    /** Formats a player's result: the total score in a match, and otherwise the outcome of their one round. */
    public static Message result(ResultTable table, ResultTable.Row row) {
        Game<?> game = table.comparison().game();
        return table.comparison().kind() == Comparison.Kind.MATCH
                ? game.score(row.total())
                : RoundWording.outcome(game, row.rounds().get(0).round());
    }

    public static Message accuracy(ResultTable.Row row) {
        return row.accuracy().isPresent()
                ? ReviewWording.accuracy(row.accuracy().getAsDouble())
                : Message.verbatim("-");
    }

    /** Gives a player's luck in a word. */
    public static Message luck(ResultTable.Row row) {
        return Message.of("match.luck." + ResultWording.luckKey(row.luck(), row.par()));
    }

    /** Returns a group's commonest habit and a tip against it, for a teacher. Other tables get an empty list. */
    public static List<Message> habit(ResultTable table) {
        return table.commonestHabit()
                .filter(unused -> table.comparison().kind() == Comparison.Kind.GROUP)
                .map(shared -> List.of(
                        Message.of(
                                "duel.table.habit",
                                shared.habit().title(),
                                shared.players(),
                                table.rows().size()),
                        shared.habit().tip()))
                .orElse(List.of());
    }
}

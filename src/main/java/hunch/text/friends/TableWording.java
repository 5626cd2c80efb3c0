package hunch.text.friends;

import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.friends.Comparison;
import hunch.play.friends.ResultTable;
import hunch.text.review.ReviewWording;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Locale;

/** What both front ends say about the table of a match, a duel or a comparison. */
public final class TableWording {
    /** More names than this are counted rather than listed. */
    private static final int NAMES_LISTED = 3;

    private TableWording() {}

    /** "Duel · Mastermind · Classic". */
    public static Message title(Comparison comparison) {
        return Message.of(
                "title",
                Message.of("duel.table.title." + comparison.kind().name().toLowerCase(Locale.ROOT)),
                comparison.firstRound().variant().fullTitle());
    }

    /** Who won, and who played best. A player alone has nobody to beat. */
    public static List<Message> winners(ResultTable table) {
        int players = table.rows().size();
        if (players == 1) {
            return List.of();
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

    /** In a match the total of a player's rounds, and elsewhere how their one round ended. */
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

    /** For the teacher of a group: its commonest habit, and what to do about it. */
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

    /** "The coach took 4 on this code." */
    public static Message coach(Game<?> game, Round coaches) {
        return coaches.won()
                ? Message.of(
                        game.id() + ".coach.result",
                        coaches.outcome().orElseThrow().score())
                : Message.of("duel.coach.lost");
    }
}

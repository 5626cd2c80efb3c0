package hunch.text;

import hunch.core.Game;
import hunch.core.Message;
import hunch.core.Variant;
import hunch.play.Match;
import hunch.play.MatchPlan;
import hunch.play.MatchTable;
import java.text.Normalizer;
import java.util.List;

/** What both front ends say about challenges and matches. */
public final class MatchWording {
    /** The most letters of a name that are kept, so that six of them fit a table. */
    public static final int LONGEST_NAME = 14;

    private MatchWording() {}

    /** A typed name, fit to be shown. */
    public static String cleanName(String typed) {
        String name = Letters.harmless(
                Normalizer.normalize(typed, Normalizer.Form.NFC).strip().replaceAll("\\s+", " "));
        return name.substring(
                        0, name.offsetByCodePoints(0, Math.min(LONGEST_NAME, name.codePointCount(0, name.length()))))
                .strip();
    }

    /** The line to send on. */
    public static Message challenge(Variant<?> variant, String code) {
        return Message.of("challenge.line", variant.fullTitle(), code);
    }

    /** How the match is played and won. */
    public static Message rules(Game<?> game) {
        return Message.of(game.secrets().isPresent() ? "match.rules.secret" : "match.rules.turns");
    }

    /** "Match · Mastermind · Classic", and which round it is when there are several. */
    public static Message title(Match<?> match) {
        Message title = Message.of(
                "title", Message.of("match.name"), match.plan().variant().fullTitle());
        return match.plan().rounds() == 1
                ? title
                : Message.of(
                        "title",
                        title,
                        Message.of("match.leg", match.legNumber(), match.plan().rounds()));
    }

    /** Who won, and who played best. */
    public static List<Message> verdict(MatchPlan plan, MatchTable table) {
        List<Message> winners = table.winners().stream().map(plan::name).toList();
        List<Message> best = table.playedBest().stream().map(plan::name).toList();
        Message won = winners.size() == plan.players()
                ? Message.of("match.tie.all")
                : Message.of(winners.size() == 1 ? "match.winner" : "match.tie", winners);
        boolean someStandOut = !best.isEmpty() && best.size() < plan.players();
        return someStandOut ? List.of(won, Message.of("match.played-best", best)) : List.of(won);
    }

    public static Message accuracy(MatchTable.Row row) {
        return row.accuracy().isPresent()
                ? ReviewWording.accuracy(row.accuracy().getAsDouble())
                : Message.verbatim("-");
    }
}

package hunch.cli;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Round;
import hunch.plain.ProgressLine;
import hunch.play.Destination;
import hunch.play.friends.Comparison;
import hunch.play.friends.Duels;
import hunch.play.friends.ResultTable;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import hunch.store.TextFile;
import hunch.text.friends.ChatNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code compare} command, which ranks the result codes of a class or a group chat in one table. */
final class CompareCommand {
    static final Command COMMAND = Command.of("compare", "cli.about.compare", CompareCommand::compare, Flag.JSON)
            .taking("[NAME=]RESULT", "cli.about.compare.operand", String[].class, List.of());

    private static final int MOST_RESULTS = 200;
    private static final int MOST_BYTES = 1 << 20;

    /** A result code as it was given, with a name that may be empty. */
    private record Entry(String name, String code) {}

    private record TableJson(
            String code, List<PlayerJson> players, @Nullable CoachJson coach) {}

    private record PlayerJson(
            String name,
            boolean won,
            int score,
            @Nullable Double accuracy,
            @Nullable Double luck,
            @Nullable List<String> moves) {}

    private record CoachJson(
            @Nullable Integer score, @Nullable List<String> moves) {}

    private CompareCommand() {}

    private static void compare(Invocation invocation) {
        boolean piped = invocation.requiredOperand().equals("-");
        List<Entry> entries = piped
                ? fromInput(invocation)
                : invocation.operands().stream()
                        .map(CompareCommand::fromArgument)
                        .toList();
        if (entries.size() > MOST_RESULTS) {
            throw CommandException.wrongCall("duel.compare.refuse.many", MOST_RESULTS);
        }
        Comparison comparison =
                CommandException.unlessRefused(invocation.session().duels().group(players(invocation, entries, piped)));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(json(invocation, comparison));
        } else {
            invocation.play(new Destination.ShowTable(comparison));
        }
    }

    private static Entry fromArgument(String argument) {
        int sign = argument.lastIndexOf('=');
        return new Entry(ChatNames.clean(argument.substring(0, Math.max(0, sign))), argument.substring(sign + 1));
    }

    private static List<Entry> fromInput(Invocation invocation) {
        try {
            byte[] bytes = invocation.console().streams().input().readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw CommandException.wrongCall("duel.compare.refuse.large", "1 MiB");
            }
            return invocation
                    .session()
                    .resultCodes()
                    .find(TextFile.decode(bytes))
                    .limit(MOST_RESULTS + 1)
                    .map(found -> new Entry(ChatNames.in(found.before()), found.word()))
                    .toList();
        } catch (IOException e) {
            throw CommandException.cannotBeDone(
                    Message.of("duel.compare.refuse.input", String.valueOf(e.getMessage())));
        }
    }

    /**
     * Decodes the entries. A damaged code is skipped with a warning if {@code piped}, and otherwise ends the command.
     */
    private static List<Comparison.Player> players(Invocation invocation, List<Entry> entries, boolean piped) {
        List<String> names = entries.stream().map(Entry::name).toList();
        List<Comparison.Player> players = new ArrayList<>();
        for (int index = 0; index < entries.size(); index++) {
            Message name = Comparison.nameAmong(names, index);
            Result<Round> result =
                    invocation.session().resultCodes().decode(entries.get(index).code());
            if (!piped) {
                result.orElseThrow(reason -> CommandException.wrongCall("labelled", name, reason));
            }
            result.orTell(reason -> invocation.console().warn(Message.of("duel.compare.left-out", name, reason)))
                    .ifPresent(round -> players.add(new Comparison.Player(name, round)));
        }
        if (players.isEmpty()) {
            throw CommandException.cannotBeDone(Message.of("duel.compare.refuse.none"));
        }
        return players;
    }

    private static TableJson json(Invocation invocation, Comparison comparison) {
        ResultTable table = ProgressLine.showing(
                invocation.console(),
                progress -> ResultTable.of(comparison, invocation.session().reviews(), progress));
        List<PlayerJson> players = table.rows().stream()
                .sorted(Comparator.comparingInt(ResultTable.Row::player))
                .map(row -> json(
                        invocation.console().words().say(row.name()),
                        row.rounds().get(0),
                        comparison.hidden()))
                .toList();
        Optional<CoachJson> coach = comparison.game().coach().map(unused -> coachJson(comparison));
        return new TableJson(
                invocation.session().codes().encode(comparison.firstRound().deal()), players, coach.orElse(null));
    }

    private static CoachJson coachJson(Comparison comparison) {
        if (comparison.hidden()) {
            return new CoachJson(null, null);
        }
        Round round = Duels.coachOn(comparison.game(), comparison.firstRound());
        return new CoachJson(round.outcome().orElseThrow().score(), round.moves());
    }

    private static PlayerJson json(String name, ReviewedRound reviewed, boolean hidden) {
        Round round = reviewed.round();
        return new PlayerJson(
                name,
                round.won(),
                round.outcome().orElseThrow().score(),
                ReviewJson.orNull(reviewed.accuracy()),
                hidden ? null : reviewed.review().map(Review::luck).orElse(null),
                hidden ? null : round.moves());
    }
}

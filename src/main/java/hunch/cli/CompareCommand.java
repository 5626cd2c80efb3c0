package hunch.cli;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Deal;
import hunch.core.Names;
import hunch.core.Round;
import hunch.plain.ProgressLine;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.codes.Chat;
import hunch.play.friends.Comparison;
import hunch.play.friends.Duels;
import hunch.play.friends.ResultTable;
import hunch.review.Review;
import hunch.review.ReviewedRound;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The {@code compare} command, which ranks the result codes of a class or a group chat in one table. */
final class CompareCommand {
    private static final Flag CODE = Flag.withValue("--code", "GAMECODE", "cli.flag.code");

    static final Command COMMAND = Command.of("compare", "cli.about.compare", CompareCommand::compare, CODE, Flag.JSON)
            .taking("[NAME=]RESULT", "cli.about.compare.operand", String[].class, List.of());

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
        Optional<Deal> chosen = invocation.read(CODE, invocation.session().codes()::decode);
        List<Chat.Entry> entries = invocation.requiredOperand().equals("-")
                ? fromChat(invocation, chosen)
                : fromArguments(invocation, chosen);
        if (entries.isEmpty()) {
            throw CommandException.cannotBeDone(chosen.map(invocation.session().codes()::encode)
                    .map(code -> Message.of("duel.compare.refuse.none-of", code))
                    .orElse(Message.of("duel.compare.refuse.none")));
        }
        if (entries.size() > Chat.MOST_PEOPLE) {
            throw CommandException.wrongCall("duel.chat.refuse.many", Chat.MOST_PEOPLE);
        }
        Comparison comparison =
                CommandException.unlessRefused(invocation.session().duels().group(Comparison.playersOf(entries)));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(json(invocation, comparison));
        } else {
            invocation.play(new Destination.ShowTable(comparison));
        }
    }

    /** Returns the rounds of the {@code chosen} deal, or else of the deal with the most results, and names the rest. */
    private static List<Chat.Entry> fromChat(Invocation invocation, Optional<Deal> chosen) {
        Chat chat = readInput(invocation).then(invocation.session()::chat).orElseThrow(CommandException::wrongCall);
        chat.problems().forEach(invocation.console()::warn);
        if (chosen.isPresent()) {
            return chat.roundsOf(chosen.get());
        }
        List<List<Chat.Entry>> byDeal = chat.resultsByDeal();
        if (!chat.cards().isEmpty()) {
            Message league = Message.of("duel.day.refuse.league");
            if (byDeal.isEmpty()) {
                throw CommandException.cannotBeDone(league);
            }
            invocation.console().warn(league);
        }
        byDeal.stream().skip(1).forEach(others -> invocation.console().warn(otherRound(invocation, others)));
        return byDeal.isEmpty() ? List.of() : byDeal.get(0);
    }

    private static Message otherRound(Invocation invocation, List<Chat.Entry> results) {
        Deal deal = results.get(0).round().deal();
        return Message.of(
                "duel.compare.other",
                deal.variant().fullTitle(),
                results.size(),
                invocation.session().codes().encode(deal));
    }

    private static Result<String> readInput(Invocation invocation) {
        try {
            return ChatInput.read(invocation.console().streams().input());
        } catch (IOException e) {
            throw CommandException.cannotBeDone(
                    Message.of("duel.compare.refuse.input", String.valueOf(e.getMessage())));
        }
    }

    /** Reads one player from each argument, which is a code or a whole share text. A bad one ends the command. */
    private static List<Chat.Entry> fromArguments(Invocation invocation, Optional<Deal> chosen) {
        List<Chat.Entry> entries = new ArrayList<>();
        for (String argument : invocation.operands()) {
            Matcher named = ChatInput.NAMED.matcher(argument);
            String name = named.matches() ? Names.clean(named.group(1)) : "";
            Object label = name.isEmpty() ? Message.of("match.player", entries.size() + 1) : name;
            playerIn(invocation.session(), named.matches() ? named.group(2) : argument, chosen)
                    .orElseThrow(reason -> CommandException.wrongCall("labelled", label, reason))
                    .ifPresent(found ->
                            entries.add(name.isEmpty() ? found : new Chat.Entry(name, found.code(), found.round())));
        }
        return entries;
    }

    /** Returns the last round in {@code text} with its signer, or empty if no round there is of the chosen deal. */
    private static Result<Optional<Chat.Entry>> playerIn(PlaySession session, String text, Optional<Deal> chosen) {
        return session.chat(text).then(chat -> {
            Result<Round> last =
                    chat.last().result().orElseGet(() -> session.resultCodes().decode(text));
            Result<Deal> deal = chosen.isPresent() && !chat.cards().isEmpty()
                    ? Result.accept(chosen.get())
                    : last.map(round -> chosen.orElse(round.deal()));
            return deal.map(wanted -> chat.roundsOf(wanted).stream().reduce((earlier, later) -> later));
        });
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

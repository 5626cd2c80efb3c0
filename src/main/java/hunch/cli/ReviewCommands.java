package hunch.cli;

import hunch.base.Result;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The commands that list the finished rounds and review or share one. */
final class ReviewCommands {
    static final List<Command> ALL = List.of(
            Command.of("history", "cli.about.history", ReviewCommands::history, Flag.JSON),
            Command.of("review", "cli.about.review", ReviewCommands::review, Flag.JSON)
                    .taking("[ID]", "cli.about.review.operand", String.class, List.of()),
            Command.of("share", "cli.about.share", ReviewCommands::share, Flag.NAME, Flag.JSON)
                    .taking("[ID]", "cli.about.share.operand", String.class, List.of()));

    private record ShareJson(String code, @Nullable String result) {}

    private record HistoryJson(List<HistoryRowJson> rounds) {}

    private record HistoryRowJson(
            String id,
            String game,
            String variant,
            String kind,
            String date,
            long startedAt,
            boolean won,
            boolean givenUp,
            int score,
            long millis,
            int hints,
            @Nullable Double accuracy) {

        static HistoryRowJson of(Round round, @Nullable Double accuracy) {
            return new HistoryRowJson(
                    round.id(),
                    round.gameId(),
                    round.variant().id(),
                    ReviewJson.lowerCase(round.kind()),
                    round.date().toString(),
                    round.startedAt(),
                    round.won(),
                    round.givenUp(),
                    round.outcome().orElseThrow().score(),
                    round.millis(),
                    round.hints(),
                    accuracy);
        }
    }

    private ReviewCommands() {}

    private static void history(Invocation invocation) {
        PlaySession session = invocation.session();
        List<Round> rounds = session.finishedRounds().newestFirst();
        Map<String, Double> accuracies = session.reviews().accuracies();
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(new HistoryJson(rounds.stream()
                    .map(round -> HistoryRowJson.of(round, accuracies.get(round.id())))
                    .toList()));
            return;
        }
        if (rounds.isEmpty()) {
            invocation.console().say("history.empty");
        }
        for (Round round : rounds) {
            Game<?> game = session.catalog().gameOf(round);
            invocation
                    .console()
                    .say(
                            "plain.history.line",
                            round.id(),
                            round.date(),
                            RoundWording.title(game, round),
                            RoundWording.outcome(game, round, accuracies));
        }
    }

    private static void review(Invocation invocation) {
        PlaySession session = invocation.session();
        Result<Round> own = session.finishedRounds().find(invocation.operand());
        Round round = CommandException.unlessRefused(invocation
                .operand()
                .filter(unused -> own.value().isEmpty())
                .flatMap(text -> CommandException.unlessRefused(session.chat(text))
                        .last()
                        .result())
                .orElse(own)
                .then(session.spoilers()::unlessHidden));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(
                    ReviewJson.ofStored(invocation, session.catalog().gameOf(round), round));
        } else {
            invocation.play(new Destination.ShowReview(round));
        }
    }

    private static void share(Invocation invocation) {
        PlaySession session = invocation.session();
        Round round = CommandException.unlessRefused(
                session.finishedRounds().find(invocation.operand()).then(session.spoilers()::unlessHidden));
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(new ShareJson(
                    session.codes().encode(round.deal()),
                    session.shares().resultCode(round).orElse(null)));
        } else {
            invocation.shareText().of(round).forEach(invocation.console()::say);
        }
    }
}

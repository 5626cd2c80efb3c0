package hunch.cli;

import hunch.base.Message;
import hunch.base.Result;
import hunch.core.Names;
import hunch.core.Round;
import hunch.plain.ProgressLine;
import hunch.play.Destination;
import hunch.play.codes.Chat;
import hunch.play.friends.CardsAdded;
import hunch.play.friends.League;
import hunch.play.friends.LeagueReviews;
import hunch.play.friends.LeagueWeek;
import hunch.play.friends.Member;
import hunch.review.ReviewedRound;
import hunch.text.friends.LeagueWording;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The commands that show the league, add a chat's cards to it, and remove a friend. */
final class LeagueCommands {
    private static final Flag DATE = Flag.withValue("--date", "YYYY-MM-DD", "league.flag.date");

    static final List<Command> ALL = List.of(
            Command.of("league", "league.about", LeagueCommands::show, DATE, Flag.JSON),
            Command.of("league add", "league.about.add", LeagueCommands::add)
                    .taking("FILE|-|NAME=CODE", "league.about.add.operand", String[].class, List.of()),
            Command.of("league remove", "league.about.remove", LeagueCommands::remove)
                    .taking("NAME", "league.about.remove.operand", String[].class, List.of()));

    private record LeagueJson(LocalDate date, LocalDate week, List<PlayerJson> day, List<StandingJson> standings) {}

    private record PlayerJson(String name, boolean you, List<DailyJson> rounds) {}

    private record DailyJson(
            String game, boolean won, int score, @Nullable Double accuracy) {}

    private record StandingJson(String name, boolean you, int days, BigDecimal results, BigDecimal play) {}

    private LeagueCommands() {}

    private static void show(Invocation invocation) {
        LocalDate date = invocation.read(DATE, PlayCommands::date).orElseGet(invocation.session()::today);
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(json(invocation, date));
        } else {
            invocation.play(new Destination.ShowLeague(date));
        }
    }

    private static LeagueJson json(Invocation invocation, LocalDate date) {
        LeagueWeek week = invocation.session().league().week(date);
        week.problems().forEach(invocation.console()::warn);
        LeagueReviews reviews = new LeagueReviews(invocation.session().reviews());
        Map<Member, Double> play =
                ProgressLine.showing(invocation.console(), progress -> reviews.play(week, date, progress));
        List<PlayerJson> day = week.membersOn(date).stream()
                .filter(week.day(date)::wasPlayedBy)
                .map(member -> new PlayerJson(
                        member.name(),
                        member.you(),
                        week.day(date).roundsOf(member).stream()
                                .map(reviews::of)
                                .map(LeagueCommands::json)
                                .toList()))
                .toList();
        List<StandingJson> standings = week.standings().stream()
                .filter(standing -> standing.days() > 0)
                .map(standing -> new StandingJson(
                        standing.member().name(),
                        standing.member().you(),
                        standing.days(),
                        points(standing.results()),
                        points(play.getOrDefault(standing.member(), 0.0))))
                .toList();
        return new LeagueJson(date, week.monday(), day, standings);
    }

    private static DailyJson json(ReviewedRound reviewed) {
        Round round = reviewed.round();
        return new DailyJson(
                round.gameId(),
                round.won(),
                round.outcome().orElseThrow().score(),
                ReviewJson.orNull(reviewed.accuracy()));
    }

    /** Returns {@code points} so that JSON writes 11 and 8.5, and never 11.0. */
    private static BigDecimal points(double points) {
        return new BigDecimal(points);
    }

    private static void add(Invocation invocation) {
        invocation.requiredOperand();
        League league = invocation.session().league();
        String text = invocation.operands().stream()
                .map(operand -> textOf(invocation, operand).orElseThrow(CommandException::wrongCall))
                .collect(Collectors.joining("\n"));
        Chat chat = league.read(text).orElseThrow(CommandException::wrongCall);
        CardsAdded report = CommandException.unlessRefused(league.add(chat));
        report.problems().forEach(invocation.console()::warn);
        List<Message> sentences = LeagueWording.added(report);
        // A quote of a kept card is in no report, but a text that holds one is no mistake.
        if (report.foundNothing() && !hasCard(invocation, text)) {
            throw CommandException.cannotBeDone(sentences.get(0));
        }
        invocation.console().say(report.foundNothing() ? List.of(Message.of("league.added.nothing")) : sentences);
    }

    private static boolean hasCard(Invocation invocation, String text) {
        return invocation
                .session()
                .chat(text)
                .value()
                .filter(chat -> !chat.cards().isEmpty())
                .isPresent();
    }

    /** Returns the text that {@code operand} stands for: standard input, a file, or codes under a name. */
    private static Result<String> textOf(Invocation invocation, String operand) {
        Matcher named = ChatInput.NAMED.matcher(operand);
        if (named.matches() && !new File(operand).exists()) {
            return signed(invocation, Names.clean(named.group(1)), named.group(2));
        }
        try {
            if (operand.equals("-")) {
                return ChatInput.read(invocation.console().streams().input());
            }
            try (InputStream file = new FileInputStream(operand)) {
                return ChatInput.read(file);
            }
        } catch (IOException e) {
            throw CommandException.cannotBeDone(Message.of("league.refuse.file", String.valueOf(e.getMessage())));
        }
    }

    /** Puts {@code name} before each card in {@code text}, or before the text itself so that its damage is named. */
    private static Result<String> signed(Invocation invocation, String name, String text) {
        return invocation
                .session()
                .chat(text)
                .map(chat -> chat.cards().isEmpty()
                        ? name + ": " + text
                        : chat.cards().stream()
                                .map(card -> name + ": " + card.code())
                                .collect(Collectors.joining("\n")));
    }

    private static void remove(Invocation invocation) {
        String name = Names.clean(invocation.requiredOperand());
        int cards = CommandException.unlessRefused(invocation.session().league().remove(name));
        invocation.console().say("league.removed", name, cards);
    }
}

package hunch.cli;

import hunch.base.Result;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Duels;
import hunch.play.today.DayCard;
import hunch.review.ReviewedRound;
import hunch.text.Typing;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The commands that start play without naming a variant: {@code daily}, {@code play}, {@code learn} and {@code train}.
 */
final class PlayCommands {
    private static final Flag DATE = Flag.withValue("--date", "YYYY-MM-DD", "cli.flag.date");
    private static final Flag SHARE = Flag.onOff("--share", "cli.flag.share");

    private record CardJson(
            LocalDate date,
            int streak,
            List<DailyJson> rounds,
            @Nullable String code) {}

    private record DailyJson(
            String game, boolean won, int score, @Nullable Double accuracy, List<String> grades) {}

    private PlayCommands() {}

    static List<Command> shared(Catalog catalog) {
        List<String> games = catalog.games().stream().map(Game::id).toList();
        return List.of(
                Command.of(
                                "daily",
                                "cli.about.daily",
                                invocation -> daily(invocation, games),
                                DATE,
                                SHARE,
                                Flag.NAME,
                                Flag.JSON)
                        .taking("[GAME]", "cli.about.daily.operand", String.class, games),
                Command.of("play", "cli.about.play", PlayCommands::code)
                        .taking("CODE", "cli.about.play.operand", String[].class, List.of()),
                Command.of("learn", "lesson.about", invocation -> invocation.play(new Destination.ShowLearn())),
                Command.of("train", "menu.drills.about", invocation -> invocation.play(new Destination.ShowDrills())));
    }

    private static void daily(Invocation invocation, List<String> games) {
        PlaySession session = invocation.session();
        Optional<Game<?>> game = invocation
                .operand()
                .map(typed -> Invocation.oneOf("daily", typed, games))
                .flatMap(session.catalog()::find);
        LocalDate date = invocation
                .read(DATE, typed -> date(typed).then(session.dailies()::upToToday))
                .orElseGet(session::today);
        if (invocation.has(SHARE) && game.isPresent()) {
            throw CommandException.wrongCall(
                    "cli.not-together", SHARE, game.get().id());
        } else if (invocation.has(SHARE)) {
            share(invocation, date);
        } else if (invocation.has(Flag.JSON) || invocation.has(Flag.NAME)) {
            throw CommandException.wrongCall(
                    "cli.needs-flag", invocation.has(Flag.JSON) ? Flag.JSON : Flag.NAME, SHARE);
        } else if (game.isPresent()) {
            invocation.play(ready -> new Destination.StartRound(ready.dailies().on(game.get(), date)));
        } else if (invocation.has(DATE)) {
            throw CommandException.wrongCall("cli.which-game", "daily " + DATE, games);
        } else {
            invocation.play(new Destination.ShowToday());
        }
    }

    private static void share(Invocation invocation, LocalDate date) {
        DayCard card = invocation.session().dailies().card(date);
        if (invocation.has(Flag.JSON)) {
            invocation.printJson(new CardJson(
                    date,
                    card.streak(),
                    card.finished().stream().map(PlayCommands::json).toList(),
                    invocation.session().shares().dayCode(card).orElse(null)));
        } else if (card.finished().isEmpty()) {
            invocation.console().say("daily.share.none", date);
        } else {
            invocation.shareText().of(card).forEach(invocation.console()::say);
        }
    }

    private static DailyJson json(ReviewedRound daily) {
        Round round = daily.round();
        return new DailyJson(
                round.gameId(),
                round.won(),
                round.outcome().orElseThrow().score(),
                ReviewJson.orNull(daily.accuracy()),
                daily.review().stream()
                        .flatMap(review -> review.moves().stream())
                        .map(played -> ReviewJson.lowerCase(played.grade()))
                        .toList());
    }

    static Result<LocalDate> date(String typed) {
        try {
            return Result.accept(LocalDate.parse(Typing.ordinary(typed)));
        } catch (DateTimeParseException e) {
            return Result.reject("cli.date");
        }
    }

    private static void code(Invocation invocation) {
        String typed = invocation.requiredOperand();
        Duels.Invitation invitation =
                Invocation.checked("play", typed, invocation.session().duels().read(typed));
        invocation.play(session -> session.destinations().accept(invitation));
    }
}

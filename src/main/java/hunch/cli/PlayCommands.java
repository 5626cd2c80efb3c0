package hunch.cli;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Result;
import hunch.core.Round;
import hunch.play.Opening;
import hunch.play.Request;
import hunch.text.Typing;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/** The commands that start a front end. Each turns its flags into a request. */
public final class PlayCommands {
    private static final Flag CODEBREAKER = Flag.onOff("--codebreaker", "cli.flag.codebreaker");
    private static final Flag DATE = Flag.withValue("--date", "YYYY-MM-DD", "cli.flag.date");

    private PlayCommands() {}

    /** The command that plays a game, named after it. */
    public static Command rounds(GameKit<?> kit, VariantFlags variant) {
        return Command.of(
                        kit.id(),
                        kit.id() + ".about",
                        invocation -> invocation.play(
                                invocation.has(CODEBREAKER)
                                        ? new Opening.StartCodebreaker(
                                                kit.id(),
                                                variant.orUsual(
                                                        invocation, kit.rules().defaultVariant()))
                                        : new Request.Rounds(
                                                kit.id(), variant.reading().apply(invocation))))
                .with(variant.flags());
    }

    /** The same, for a game in which the computer can be the guesser. */
    public static Command withCodebreaker(GameKit<?> kit, VariantFlags variant) {
        Command rounds = rounds(kit, variant);
        return Command.of(rounds.path(), rounds.about(), rounds.action(), CODEBREAKER)
                .with(rounds.flags());
    }

    static List<Command> shared(Catalog catalog) {
        List<String> games = catalog.kits().stream().map(GameKit::id).toList();
        return List.of(
                Command.of("daily", "cli.about.daily", invocation -> daily(invocation, games), DATE)
                        .taking("[GAME]", "cli.about.daily.operand", String.class, games),
                Command.of("play", "cli.about.play", PlayCommands::code)
                        .taking("CODE", "cli.about.play.operand", String[].class, List.of()),
                Command.of("learn", "lesson.about", invocation -> invocation.play(new Opening.ShowLessons())));
    }

    private static void daily(Invocation invocation, List<String> games) {
        Optional<String> game = invocation.operand().map(typed -> Invocation.oneOf("daily", typed, games));
        if (invocation.has(DATE) && game.isEmpty()) {
            throw CommandException.wrongCall("cli.which-game", "daily " + DATE, games);
        }
        Optional<Round> dated = invocation.read(
                DATE,
                typed -> date(typed).then(date -> invocation.session().dailies().on(game.orElseThrow(), date)));
        invocation.play(dated.<Request>map(Opening.StartRound::new).orElseGet(() -> new Request.Daily(game)));
    }

    private static Result<LocalDate> date(String typed) {
        try {
            return Result.accept(LocalDate.parse(Typing.ordinary(typed)));
        } catch (DateTimeParseException e) {
            return Result.reject("cli.date");
        }
    }

    private static void code(Invocation invocation) {
        String typed = invocation.requiredOperand();
        invocation.play(new Request.Coded(
                Invocation.checked("play", typed, invocation.session().codes().decode(typed))));
    }
}

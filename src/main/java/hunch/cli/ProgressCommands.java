package hunch.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hunch.base.Message;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.plain.progress.ProgressReport;
import hunch.play.PlaySession;
import hunch.play.progress.Trend;
import hunch.play.progress.VariantFigures;
import hunch.store.Backups;
import hunch.store.Transfer;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The commands that show, export, import and reset the player's stored results. */
final class ProgressCommands {
    private static final int STATS_FORMAT = 1;
    private static final String STANDARD_STREAM = "-";
    private static final Flag RESET = Flag.onOff("--reset", "cli.flag.reset");
    private static final Flag YES = Flag.onOff("--yes", "cli.flag.yes");
    private static final Flag TREND = Flag.onOff("--trend", "cli.flag.trend");
    private static final Flag FORCE = Flag.onOff("--force", "cli.flag.force");

    static final List<Command> ALL = List.of(
            Command.of("scores", "cli.about.scores", ProgressCommands::scores, Flag.JSON, RESET, YES),
            Command.of("stats", "cli.about.stats", ProgressCommands::stats, Flag.JSON, TREND),
            Command.of("export", "cli.about.export", ProgressCommands::exportAll, FORCE)
                    .taking("FILE", "cli.about.export.operand", File.class, List.of()),
            Command.of("import", "cli.about.import", ProgressCommands::importAll)
                    .taking("FILE", "cli.about.import.operand", File.class, List.of()));

    /**
     * The JSON output of {@code stats}.
     *
     * @param stats the figures, keyed by game id and then by variant id
     */
    private record StatsJson(int version, Map<String, Map<String, VariantJson>> stats) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record VariantJson(
            int played,
            int won,
            int streak,
            int longestStreak,
            Map<Integer, Integer> winsByScore,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Double> faceShares,
            @JsonUnwrapped @Nullable TrendJson trend) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record TrendJson(
            List<Double> costs,
            @Nullable Double form,
            @Nullable Double withoutLuck,
            String change,
            List<HabitJson> habits) {}

    private record HabitJson(String habit, int rounds, double cost, String course) {}

    private ProgressCommands() {}

    private static void scores(Invocation invocation) {
        invocation.refuseTogether(Flag.JSON, RESET);
        if (invocation.has(RESET)) {
            reset(invocation);
        } else if (invocation.has(Flag.JSON)) {
            invocation
                    .console()
                    .streams()
                    .println(
                            invocation.session().store().history().bestsAsJson().strip());
        } else {
            new ProgressReport(invocation.console(), invocation.session()).scores();
        }
    }

    private static void reset(Invocation invocation) {
        LineConsole console = invocation.console();
        if (invocation.has(YES) || console.confirm(Message.of("reset.ask"))) {
            console.say(CommandException.unlessRefused(backups(invocation).reset())
                    .map(backup -> Message.of("reset.done", asArgument(backup)))
                    .orElse(Message.of("store.nothing-to-reset")));
        } else {
            console.say("reset.kept");
        }
    }

    /** Quotes a path that a shell would split or misread. */
    private static String asArgument(Path path) {
        return path.toString().matches("[\\w/.-]+") ? path.toString() : "\"" + path + "\"";
    }

    private static void stats(Invocation invocation) {
        if (!invocation.has(Flag.JSON)) {
            new ProgressReport(invocation.console(), invocation.session()).statistics();
            return;
        }
        PlaySession session = invocation.session();
        Map<String, Map<String, VariantJson>> games = new LinkedHashMap<>();
        for (VariantFigures figures : session.finishedRounds().statistics()) {
            TrendJson trend = invocation.has(TREND)
                    ? json(ProgressLine.showing(
                            invocation.console(), progress -> session.trends().of(figures, progress)))
                    : null;
            games.computeIfAbsent(figures.game().id(), game -> new LinkedHashMap<>())
                    .put(
                            figures.variant().id(),
                            new VariantJson(
                                    figures.played(),
                                    figures.won(),
                                    figures.streak(),
                                    figures.longestStreak(),
                                    figures.winsByScore(),
                                    figures.faceShares(),
                                    trend));
        }
        invocation.printJson(new StatsJson(STATS_FORMAT, games));
    }

    private static TrendJson json(Trend trend) {
        return new TrendJson(
                trend.costs(),
                ReviewJson.orNull(trend.form()),
                ReviewJson.orNull(trend.luckAside()),
                ReviewJson.lowerCase(trend.change()),
                trend.habits().stream()
                        .map(habit -> new HabitJson(
                                habit.habit().id(), habit.rounds(), habit.cost(), ReviewJson.lowerCase(habit.course())))
                        .toList());
    }

    private static Backups backups(Invocation invocation) {
        return new Backups(invocation.session().store());
    }

    private static void exportAll(Invocation invocation) {
        LineConsole console = invocation.console();
        Backups backups = backups(invocation);
        String name = invocation.requiredOperand();
        Transfer moved;
        if (name.equals(STANDARD_STREAM)) {
            moved = CommandException.unlessRefused(
                    backups.exportTo(console.streams().bytes()));
        } else {
            Path file = Path.of(name);
            moved = CommandException.unlessRefused(backups.exportTo(
                    file, () -> invocation.has(FORCE) || console.confirm(Message.of("export.ask", file))));
            console.say("export.done", moved.rounds(), moved.saves(), file);
            sayCards(console, moved);
        }
        if (moved.skipped() > 0) {
            console.warn(Message.of("export.skipped", moved.skipped()));
        }
    }

    private static void sayCards(LineConsole console, Transfer moved) {
        if (moved.cards() > 0) {
            console.say("store.league-cards", moved.cards());
        }
    }

    private static void importAll(Invocation invocation) {
        String file = invocation.requiredOperand();
        Backups backups = backups(invocation);
        Transfer moved = CommandException.unlessRefused(
                file.equals(STANDARD_STREAM)
                        ? backups.importFrom(
                                invocation.console().words().say("store.import.standard-input"),
                                invocation.console().streams()::input)
                        : backups.importFrom(Path.of(file)));
        invocation.console().say("import.done", moved.rounds(), moved.saves(), file);
        sayCards(invocation.console(), moved);
        if (moved.skipped() > 0) {
            invocation.console().warn(Message.of("import.skipped", moved.skipped()));
        }
    }
}

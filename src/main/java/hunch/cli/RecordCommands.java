package hunch.cli;

import hunch.core.Message;
import hunch.core.Transfer;
import hunch.plain.Conversation;
import hunch.plain.ProgressLine;
import hunch.plain.Reports;
import hunch.play.PlaySession;
import hunch.play.records.Backups;
import hunch.play.records.Trend;
import hunch.play.records.VariantFigures;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The commands that show, move and reset what is stored. */
final class RecordCommands {
    private static final int STATS_FORMAT = 1;
    private static final String STANDARD_OUTPUT = "-";
    private static final Flag RESET = Flag.onOff("--reset", "cli.flag.reset");
    private static final Flag YES = Flag.onOff("--yes", "cli.flag.yes");
    private static final Flag TREND = Flag.onOff("--trend", "cli.flag.trend");
    private static final Flag FORCE = Flag.onOff("--force", "cli.flag.force");

    static final List<Command> ALL = List.of(
            Command.of("scores", "cli.about.scores", RecordCommands::scores, Flag.JSON, RESET, YES),
            Command.of("stats", "cli.about.stats", RecordCommands::stats, Flag.JSON, TREND),
            Command.of("export", "cli.about.export", RecordCommands::exportAll, FORCE)
                    .taking("FILE", "cli.about.export.operand", File.class, List.of()),
            Command.of("import", "cli.about.import", RecordCommands::importAll)
                    .taking("FILE", "cli.about.import.operand", File.class, List.of()));

    private record StatsJson(int version, Map<String, Map<String, Map<String, Object>>> stats) {}

    private record HabitJson(String habit, int rounds, double cost, String course) {}

    private RecordCommands() {}

    private static void scores(Invocation invocation) {
        invocation.refuseTogether(Flag.JSON, RESET);
        if (invocation.has(RESET)) {
            reset(invocation);
        } else if (invocation.has(Flag.JSON)) {
            invocation
                    .talk()
                    .streams()
                    .println(invocation.session().records().bests().asJson());
        } else {
            new Reports(invocation.talk(), invocation.session()).scores();
        }
    }

    private static void reset(Invocation invocation) {
        Conversation talk = invocation.talk();
        if (invocation.has(YES) || talk.confirm(Message.of("reset.ask"))) {
            talk.say(CommandException.unlessRefused(
                            invocation.session().backups().reset())
                    .map(backup -> Message.of("reset.done", backup))
                    .orElse(Message.of("store.nothing-to-reset")));
        } else {
            talk.say("reset.kept");
        }
    }

    private static void stats(Invocation invocation) {
        if (!invocation.has(Flag.JSON)) {
            new Reports(invocation.talk(), invocation.session()).statistics();
            return;
        }
        PlaySession session = invocation.session();
        Map<String, Map<String, Map<String, Object>>> games = new LinkedHashMap<>();
        for (VariantFigures figures : session.records().statistics()) {
            Map<String, Object> fields = fields(figures);
            if (invocation.has(TREND)) {
                addTrend(
                        fields,
                        ProgressLine.showing(
                                invocation.talk(), progress -> session.reviews().trend(figures, progress)));
            }
            games.computeIfAbsent(figures.kit().id(), game -> new LinkedHashMap<>())
                    .put(figures.variant(), fields);
        }
        invocation.printJson(new StatsJson(STATS_FORMAT, games));
    }

    private static void addTrend(Map<String, Object> fields, Trend trend) {
        fields.put("costs", trend.costs());
        trend.form().ifPresent(form -> fields.put("form", form));
        fields.put(
                "habits",
                trend.habits().stream()
                        .map(habit -> new HabitJson(
                                habit.habit().id(), habit.rounds(), habit.cost(), ReviewJson.lowerCase(habit.course())))
                        .toList());
    }

    private static Map<String, Object> fields(VariantFigures figures) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("played", figures.played());
        fields.put("won", figures.won());
        fields.put("streak", figures.streak());
        fields.put("longestStreak", figures.longestStreak());
        fields.put("winsByScore", figures.winsByScore());
        figures.drawShares().ifPresent(draws -> fields.put(draws.field(), draws.shares()));
        return fields;
    }

    private static void exportAll(Invocation invocation) {
        Conversation talk = invocation.talk();
        Backups backups = invocation.session().backups();
        String name = invocation.requiredOperand();
        Transfer moved;
        if (name.equals(STANDARD_OUTPUT)) {
            moved = CommandException.unlessRefused(
                    backups.exportTo(talk.streams().bytes()));
        } else {
            Path file = Path.of(name);
            moved = CommandException.unlessRefused(backups.exportTo(
                    file, () -> invocation.has(FORCE) || talk.confirm(Message.of("export.ask", file))));
            talk.say("export.done", moved.rounds(), moved.saves(), file);
        }
        if (moved.skipped() > 0) {
            talk.warn(Message.of("export.skipped", moved.skipped()));
        }
    }

    private static void importAll(Invocation invocation) {
        Path file = Path.of(invocation.requiredOperand());
        Transfer moved =
                CommandException.unlessRefused(invocation.session().backups().importFrom(file));
        invocation.talk().say("import.done", moved.rounds(), moved.saves(), file);
        if (moved.skipped() > 0) {
            invocation.talk().warn(Message.of("import.skipped", moved.skipped()));
        }
    }
}

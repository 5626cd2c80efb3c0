package hunch.cli;

import hunch.core.Message;
import hunch.core.Result;
import hunch.plain.Reports;
import hunch.play.PlaySession;
import hunch.play.Statistics;
import hunch.play.Trend;
import hunch.play.VariantFigures;
import hunch.store.Store;
import hunch.store.Transfer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The commands that show, move and reset what is stored. */
final class RecordCommands {
    private static final int STATS_FORMAT = 1;

    private RecordCommands() {}

    static void scores(Invocation invocation) {
        invocation.refuseTogether(Flag.JSON, Flag.RESET);
        if (invocation.has(Flag.RESET)) {
            reset(invocation);
        } else if (invocation.has(Flag.JSON)) {
            invocation
                    .talk()
                    .lines()
                    .println(invocation.session().store().scores().toJson().strip());
        } else {
            new Reports(invocation.talk(), invocation.session()).scores();
        }
    }

    private static void reset(Invocation invocation) {
        if (!invocation.has(Flag.YES) && !invocation.talk().confirm(Message.of("reset.ask"))) {
            invocation.talk().say("reset.kept");
            return;
        }
        Result<Path> backup = invocation.session().store().reset();
        Optional<Message> nothingThere =
                backup.refusal().filter(reason -> reason.key().equals("store.nothing-to-reset"));
        invocation.talk().say(nothingThere.orElseGet(() -> Message.of("reset.done", done(backup))));
    }

    static void stats(Invocation invocation) {
        PlaySession session = invocation.session();
        if (!invocation.has(Flag.JSON)) {
            new Reports(invocation.talk(), session).statistics();
            return;
        }
        Map<String, Map<String, Object>> games = new LinkedHashMap<>();
        for (VariantFigures figures :
                Statistics.gather(session.catalog(), session.store()).figures()) {
            Map<String, Object> fields = fields(figures);
            if (invocation.has(Flag.TREND)) {
                fields.put("costs", Trend.of(figures, session.store()).costs());
            }
            games.computeIfAbsent(figures.kit().id(), game -> new LinkedHashMap<>())
                    .put(figures.variant(), fields);
        }
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("version", STATS_FORMAT);
        all.put("stats", games);
        invocation.talk().lines().println(JsonOutput.write(all));
    }

    private static Map<String, Object> fields(VariantFigures figures) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("played", figures.played());
        fields.put("won", figures.won());
        fields.put("streak", figures.streak());
        fields.put("longestStreak", figures.longestStreak());
        fields.put("winsByScore", figures.winsByScore());
        List<Double> faceShares = figures.faceShares();
        if (!faceShares.isEmpty()) {
            fields.put("faceShares", faceShares);
        }
        return fields;
    }

    static void exportAll(Invocation invocation) {
        Path file = Path.of(invocation.requiredOperand());
        Store store = invocation.session().store();
        Result<Transfer> exported = store.exportTo(file, invocation.has(Flag.FORCE));
        boolean exists = exported.refusal()
                .filter(reason -> reason.key().equals("export.exists"))
                .isPresent();
        if (exists && invocation.talk().confirm(Message.of("export.ask", file))) {
            exported = store.exportTo(file, true);
        }
        report(invocation, "export", done(exported), file);
    }

    static void importAll(Invocation invocation) {
        Path file = Path.of(invocation.requiredOperand());
        report(invocation, "import", done(invocation.session().store().importFrom(file)), file);
    }

    private static void report(Invocation invocation, String direction, Transfer transfer, Path file) {
        invocation.talk().say(direction + ".done", transfer.rounds(), transfer.saves(), file);
        if (transfer.skipped() > 0) {
            invocation.talk().warn(Message.of(direction + ".skipped", transfer.skipped()));
        }
    }

    private static <T> T done(Result<T> step) {
        return step.value()
                .orElseThrow(() -> CommandException.cannotBeDone(step.refusal().orElseThrow()));
    }
}

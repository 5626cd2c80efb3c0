package hunch.cli;

import hunch.core.Message;
import hunch.core.Step;
import hunch.plain.Reports;
import hunch.play.Sitting;
import hunch.stats.Figures;
import hunch.stats.Statistics;
import hunch.stats.Trend;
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

    static void scores(Call call) {
        call.refuseTogether(Flag.JSON, Flag.RESET);
        if (call.has(Flag.RESET)) {
            reset(call);
        } else if (call.has(Flag.JSON)) {
            call.talk().lines().println(call.sitting().store().scores().toJson().strip());
        } else {
            new Reports(call.talk(), call.sitting()).scores();
        }
    }

    private static void reset(Call call) {
        if (!call.has(Flag.YES) && !call.talk().confirm(Message.of("reset.ask"))) {
            call.talk().say("reset.kept");
            return;
        }
        Step<Path> backup = call.sitting().store().reset();
        Optional<Message> nothingThere =
                backup.refusal().filter(reason -> reason.key().equals("store.nothing-to-reset"));
        call.talk().say(nothingThere.orElseGet(() -> Message.of("reset.done", done(backup))));
    }

    static void stats(Call call) {
        Sitting sitting = call.sitting();
        if (!call.has(Flag.JSON)) {
            new Reports(call.talk(), sitting).statistics();
            return;
        }
        Map<String, Map<String, Object>> games = new LinkedHashMap<>();
        for (Figures figures :
                Statistics.gather(sitting.catalog(), sitting.store()).figures()) {
            Map<String, Object> fields = fields(figures);
            if (call.has(Flag.TREND)) {
                fields.put("costs", Trend.of(figures, sitting.store()).costs());
            }
            games.computeIfAbsent(figures.kit().id(), game -> new LinkedHashMap<>())
                    .put(figures.variant(), fields);
        }
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("version", STATS_FORMAT);
        all.put("stats", games);
        call.talk().lines().println(JsonOutput.write(all));
    }

    private static Map<String, Object> fields(Figures figures) {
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

    static void exportAll(Call call) {
        Path file = Path.of(call.requiredOperand());
        Store store = call.sitting().store();
        Step<Transfer> exported = store.exportTo(file, call.has(Flag.FORCE));
        boolean exists = exported.refusal()
                .filter(reason -> reason.key().equals("export.exists"))
                .isPresent();
        if (exists && call.talk().confirm(Message.of("export.ask", file))) {
            exported = store.exportTo(file, true);
        }
        report(call, "export", done(exported), file);
    }

    static void importAll(Call call) {
        Path file = Path.of(call.requiredOperand());
        report(call, "import", done(call.sitting().store().importFrom(file)), file);
    }

    private static void report(Call call, String direction, Transfer transfer, Path file) {
        call.talk().say(direction + ".done", transfer.rounds(), transfer.saves(), file);
        if (transfer.skipped() > 0) {
            call.talk().warn(Message.of(direction + ".skipped", transfer.skipped()));
        }
    }

    private static <T> T done(Step<T> step) {
        return step.result().orElseThrow(() -> Stop.cannotBeDone(step.refusal().orElseThrow()));
    }
}

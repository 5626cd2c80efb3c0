package hunch.primer;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The Java, the jars and the options that the launcher starts Hunch with. */
record Jvm(Path java, Path lib, List<String> options) {
    private static final long PATIENCE_MINUTES = 5;

    /** Only G1 can put ready-made objects in an archive, though later JVMs load them under any collector. */
    Jvm forDumping() {
        return new Jvm(
                java,
                lib,
                options.stream()
                        .map(option -> option.replace("UseSerialGC", "UseG1GC"))
                        .toList());
    }

    /** A run that keeps its files in {@code scratch}, away from the player's. */
    ProcessBuilder hunch(Path scratch, List<String> moreOptions, String... arguments) {
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(options);
        command.addAll(moreOptions);
        command.addAll(List.of("-jar", lib.resolve("hunch.jar").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder run = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        // The first launch may have been in a pipe or a dumb terminal; later ones will not.
        run.environment().putAll(Map.of("HUNCH_HOME", scratch.resolve("home").toString(), "TERM", "xterm-256color"));
        return run;
    }

    static boolean succeeds(Process process) throws InterruptedException {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            process.destroyForcibly();
        }
        return process.waitFor() == 0;
    }
}

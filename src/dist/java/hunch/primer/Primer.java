package hunch.primer;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Builds a JVM class archive that speeds up start-up, and adds it to the launcher's cache. A cache entry is a folder
 * with the archive, links to the Java and the jars that it was made for, and a stamp file with the modification time of
 * each. An entry appears by one rename and never changes, so the launcher needs no lock.
 */
record Primer(Path cache, String build, Path java, Path lib) {
    /** The home of the running JDK. The {@code java} that the launcher found may be only a shim that starts it. */
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    /** A JVM option that the launcher also passes, so that both runs load the same classes. */
    private static final String NO_LOCALE_DATA = "-Djava.locale.providers=SPI";

    private static final long PATIENCE_MINUTES = 5;

    /**
     * Adds a cache entry. The arguments are the cache folder, the build's checksum, the {@code java} that the launcher
     * found, and the folder of jars.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path cache = Path.of(arguments[0]);
        try (FileChannel lock =
                FileChannel.open(cache.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // If another process holds the lock, leave the work to a later launch. The system frees the lock of a
            // killed process.
            if (lock.tryLock() != null) {
                new Primer(cache, arguments[1], Path.of(arguments[2]), Path.of(arguments[3])).prime();
            }
        }
    }

    private void prime() throws IOException, InterruptedException {
        Path draft = cache.resolve("draft");
        delete(draft);
        Files.createDirectory(draft);
        Files.createSymbolicLink(draft.resolve("java"), java);
        Files.createSymbolicLink(draft.resolve("jdk"), JDK);
        Files.createSymbolicLink(draft.resolve("lib"), lib);
        // Stamp the files before building the archive, so that an upgrade in the meantime makes the entry stale.
        stamp(java, draft);
        stamp(JDK.resolve("lib/modules"), draft);
        for (Path file : children(lib)) {
            if (file.toString().endsWith(".jar")) {
                stamp(file, draft);
            }
        }
        Path scratch = Files.createDirectory(draft.resolve("scratch"));
        Path archive = draft.resolve("classes.jsa");
        dump(scratch, archive);
        delete(scratch);
        stamp(archive, draft);
        dropOutdatedEntries();
        Files.move(draft, cache.resolve(build + "-" + System.currentTimeMillis()), StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * Creates {@code archive}. If this JVM cannot make one, leaves an empty file, so that launches do not keep trying.
     */
    private void dump(Path scratch, Path archive) throws IOException, InterruptedException {
        Path dumped = scratch.resolve("dumped");
        List<String> onlyFromArchive = List.of("-Xshare:on", "-XX:SharedArchiveFile=" + dumped);
        if (rehearses(scratch, dumped)
                && succeeds(
                        hunch(scratch, onlyFromArchive, List.of("--version")).start())) {
            // Sync the archive: the JVM maps it without a checksum, so a power cut must not leave it partly written.
            try (FileChannel written = FileChannel.open(dumped)) {
                written.force(true);
            }
            Files.move(dumped, archive);
            Files.createFile(archive.resolveSibling(Files.size(archive) + ".bytes"));
        } else {
            Files.createFile(archive);
        }
    }

    /** Runs the {@link Rehearsal}, and returns whether its JVM wrote the archive {@code dumped}. */
    private boolean rehearses(Path scratch, Path dumped) throws InterruptedException {
        // JLine unpacks a native library, and the system's temporary folder may be read-only or noexec.
        System.setProperty("jline.tmpdir", scratch.toString());
        try {
            Rehearsal.play(hunch(scratch, List.of("-XX:ArchiveClassesAtExit=" + dumped), Rehearsal.ARGUMENTS));
            return Files.exists(dumped);
        } catch (IOException | RuntimeException | LinkageError noPseudoTerminal) {
            return false;
        }
    }

    /** Returns the command for a run of Hunch that keeps its files in {@code scratch}, away from the player's. */
    private ProcessBuilder hunch(Path scratch, List<String> options, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(JDK.resolve("bin/java").toString(), "-XX:TieredStopAtLevel=1"));
        command.add(NO_LOCALE_DATA);
        command.addAll(options);
        command.addAll(List.of("-jar", lib.resolve("hunch.jar").toString()));
        command.addAll(arguments);
        ProcessBuilder run = new ProcessBuilder(command)
                .directory(scratch.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // Set TERM as for ordinary play, since the launch that started this may have had a pipe or a dumb terminal.
        run.environment().putAll(Map.of("HUNCH_HOME", scratch.resolve("home").toString(), "TERM", "xterm-256color"));
        return run;
    }

    static boolean succeeds(Process process) throws InterruptedException {
        if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
            process.destroyForcibly();
        }
        return process.waitFor() == 0;
    }

    private static void stamp(Path file, Path entry) throws IOException, InterruptedException {
        Path stamp = entry.resolve(file.getFileName() + ".stamp");
        // Use touch: the launcher compares times to the nanosecond, and not every JVM sets them that finely.
        if (!succeeds(new ProcessBuilder("touch", "-r", file.toString(), stamp.toString()).start())) {
            throw new IOException("cannot stamp " + file);
        }
    }

    /** Deletes the cache entries that the new one replaces, and the entries whose Java or jars are gone. */
    private void dropOutdatedEntries() throws IOException {
        for (Path entry : children(cache)) {
            Path itsJava = entry.resolve("java");
            Path itsLib = entry.resolve("lib");
            if (entry.getFileName().toString().matches("\\p{XDigit}+-\\d+")
                    && (!Files.exists(itsJava)
                            || !Files.exists(itsLib)
                            || (Files.isSameFile(itsJava, java) && Files.isSameFile(itsLib, lib)))) {
                delete(entry);
            }
        }
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }

    /** Deletes {@code folder} and everything in it, without following symbolic links. */
    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}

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
 * Adds one entry to the cache: a folder with the archive, links to the Java and the jars that it is for, and a stamp
 * with the date of each. An entry appears whole, by one rename, and never changes, so the launcher needs no lock.
 */
record Primer(Path cache, String build, Path java, Path lib) {
    /** What {@code java} stands for, which may be a shim. */
    private static final Path JDK = Path.of(System.getProperty("java.home"));

    /** As in the launcher, so that the same classes are loaded. */
    private static final String NO_LOCALE_DATA = "-Djava.locale.providers=SPI";

    private static final long PATIENCE_MINUTES = 5;

    /** Takes the cache folder, the build's checksum, the java that the launcher found, and the folder of jars. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path cache = Path.of(arguments[0]);
        try (FileChannel lock =
                FileChannel.open(cache.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // The system frees the lock of a killed process. Whoever finds it taken leaves the work to a later launch.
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
        // Stamped first, so that an upgrade in the meantime makes the entry stale.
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

    /** Leaves an empty archive where this JVM cannot make one, so that not every launch tries again. */
    private void dump(Path scratch, Path archive) throws IOException, InterruptedException {
        Path dumped = scratch.resolve("dumped");
        List<String> onlyFromArchive = List.of("-Xshare:on", "-XX:SharedArchiveFile=" + dumped);
        if (rehearses(scratch, dumped)
                && succeeds(
                        hunch(scratch, onlyFromArchive, List.of("--version")).start())) {
            // The JVM maps an archive without a checksum, so a power cut must not leave holes in one.
            try (FileChannel written = FileChannel.open(dumped)) {
                written.force(true);
            }
            Files.move(dumped, archive);
            Files.createFile(archive.resolveSibling(Files.size(archive) + ".bytes"));
        } else {
            Files.createFile(archive);
        }
    }

    /** Plays the hidden round, and returns whether its JVM left an archive. */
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

    /** A run that keeps its files in {@code scratch}, away from the player's. */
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

    private static void stamp(Path file, Path entry) throws IOException, InterruptedException {
        Path stamp = entry.resolve(file.getFileName() + ".stamp");
        // The shell compares dates to the nanosecond, and not every JVM sets them that finely.
        if (!succeeds(new ProcessBuilder("touch", "-r", file.toString(), stamp.toString()).start())) {
            throw new IOException("cannot stamp " + file);
        }
    }

    /** Those that the new one replaces, and those whose Java or jars are gone. */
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

    /** Removes links, and never what they point to. */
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

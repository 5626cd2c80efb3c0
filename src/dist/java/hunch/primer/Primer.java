package hunch.primer;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Adds one entry to the cache: a folder with the archive, links to the Java and the jars that it is for, and a stamp
 * with the date of each. An entry appears whole, by one rename, and never changes, so the launcher needs no lock.
 */
record Primer(Path cache, String build, Jvm jvm) {
    /** Takes the cache folder, the build's checksum, java, the folder of jars, and then the JVM's options. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> options = List.of(arguments).subList(4, arguments.length);
        Jvm jvm = new Jvm(Path.of(arguments[2]), Path.of(arguments[3]), options);
        Path cache = Path.of(arguments[0]);
        try (FileChannel lock =
                FileChannel.open(cache.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            // The system frees the lock of a killed process. Whoever finds it taken leaves the work to a later launch.
            if (lock.tryLock() != null) {
                new Primer(cache, arguments[1], jvm).prime();
            }
        }
    }

    private void prime() throws IOException, InterruptedException {
        Path draft = cache.resolve("draft");
        delete(draft);
        Files.createDirectory(draft);
        Files.createSymbolicLink(draft.resolve("java"), jvm.java());
        Files.createSymbolicLink(draft.resolve("lib"), jvm.lib());
        // Stamped first, so that an upgrade in the meantime makes the entry stale.
        stamp(jvm.java(), draft);
        for (Path file : children(jvm.lib())) {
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
        Path list = Files.write(scratch.resolve("classes.txt"), new Rehearsal(jvm, scratch).classList());
        Path dumped = scratch.resolve("dumped");
        String named = "-XX:SharedArchiveFile=" + dumped;
        // Linking ahead of time came with Java 24; the launcher's options make an older one ignore it.
        List<String> dump = List.of("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:+AOTClassLinking", named);
        ProcessBuilder dumping = jvm.forDumping().hunch(scratch, dump);
        ProcessBuilder trial = jvm.hunch(scratch, List.of("-Xshare:on", named), "--version");
        if (Jvm.succeeds(dumping.start()) && Jvm.succeeds(trial.start())) {
            // The JVM maps an archive without a checksum, so a power cut must not leave holes in one.
            try (FileChannel written = FileChannel.open(dumped)) {
                written.force(true);
            }
            Files.move(dumped, archive);
        } else {
            Files.createFile(archive);
        }
    }

    private static void stamp(Path file, Path entry) throws IOException, InterruptedException {
        Path stamp = entry.resolve(file.getFileName() + ".stamp");
        // The shell compares dates to the nanosecond, and not every JVM sets them that finely.
        if (!Jvm.succeeds(new ProcessBuilder("touch", "-r", file.toString(), stamp.toString()).start())) {
            throw new IOException("cannot stamp " + file);
        }
    }

    /** Those that the new one replaces, and those whose Java or jars are gone. */
    private void dropOutdatedEntries() throws IOException {
        for (Path entry : children(cache)) {
            Path java = entry.resolve("java");
            Path lib = entry.resolve("lib");
            if (entry.getFileName().toString().matches("\\p{XDigit}+-\\d+")
                    && (!Files.exists(java)
                            || !Files.exists(lib)
                            || (Files.isSameFile(java, jvm.java()) && Files.isSameFile(lib, jvm.lib())))) {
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

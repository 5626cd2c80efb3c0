package hunch.bench;

import hunch.base.Lists;
import hunch.pty.Account;
import hunch.pty.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A scratch folder with the program installed in it, the ways to start it, and accounts to start it from. */
final class Workbench implements AutoCloseable {
    private static final String HEAP_LIMIT = "-Xmx256m";
    private static final String TEST_CLASSES =
            Path.of("target/test-classes").toAbsolutePath().toString();
    private static final Duration ARCHIVE_PATIENCE = Duration.ofMinutes(2);

    // Not the system's temporary folder, which is often in memory, where syncing a write to disk costs nothing.
    private final Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "benchmark");
    private final Account installer = new Account(Files.createDirectory(folder.resolve("installer")));
    private final Path launcher;

    Workbench() throws IOException, InterruptedException {
        Launch.toEnd(installer, List.of("tar", "-xzf", distribution().toString(), "--strip-components=1"));
        launcher = installer.home().resolve("bin/hunch");
        Launch.toEnd(installer, launcher("--version"));
        awaitClassArchive(installer.cache());
    }

    /** An account with no stored files, whose first launch is behind it. */
    Account newAccount() throws IOException {
        Account account = new Account(Files.createTempDirectory(folder, "account"));
        Files.createSymbolicLink(account.cache(), installer.cache());
        return account;
    }

    /** An account with settings, scores, dailies, a saved round, and so many finished ones. */
    Account accountWith(int rounds) throws IOException, InterruptedException {
        Account account = newAccount();
        KeenPlayer.write(account, rounds);
        try (Launch launch = new Launch(account, launcher("mastermind --difficulty hard"))) {
            launch.awaitFirstFrame();
            launch.terminal()
                    .press("12345" + Keys.ENTER)
                    .expect("Guess 2 of 12")
                    .press("q")
                    .expectExit();
        }
        return account;
    }

    /** Tumbling dice would hold back the result of a throw on purpose. */
    static Account withoutAnimation(Account account) throws IOException {
        Path settings = Files.createDirectories(account.hunchHome()).resolve("settings.json");
        Files.writeString(settings, "{\"animation\": \"off\"}");
        return account;
    }

    double helloMillis() throws IOException, InterruptedException {
        return Launch.toEnd(installer, List.of(Account.JAVA, "-cp", TEST_CLASSES, Hello.class.getName()))
                .millis();
    }

    List<String> launcher(String arguments) {
        return command(arguments, launcher.toString());
    }

    /** The launcher of an unpacked earlier release, which the variable {@code HUNCH_EARLIER} may name. */
    Optional<List<String>> earlierLauncher() throws IOException, InterruptedException {
        String path = System.getenv("HUNCH_EARLIER");
        if (path == null) {
            return Optional.empty();
        }
        // It gets a cache of its own, because a launcher deletes the class archives of other releases.
        Path cache = Files.createDirectory(folder.resolve("earlier"));
        List<String> command = List.of("env", "XDG_CACHE_HOME=" + cache, path);
        Launch.toEnd(installer, Lists.plus(command, "--version"));
        awaitClassArchive(cache);
        return Optional.of(command);
    }

    static List<String> jar(String arguments) {
        return command(arguments, Account.JAVA, "-jar", Account.JAR);
    }

    static List<String> jarInSmallHeap(String arguments) {
        return command(arguments, Account.JAVA, HEAP_LIMIT, "-jar", Account.JAR);
    }

    /** Runs a class that times the program from inside a JVM of its own. */
    static List<String> probe(Class<?> main, String arguments) {
        return command(arguments, Account.JAVA, HEAP_LIMIT, "-cp", Account.JAR + ":" + TEST_CLASSES, main.getName());
    }

    private static List<String> command(String arguments, String... program) {
        Stream<String> words = Stream.of(arguments.split(" ")).filter(word -> !word.isEmpty());
        return Stream.concat(Stream.of(program), words).toList();
    }

    private static Path distribution() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("target").toAbsolutePath())) {
            return files.filter(file -> file.getFileName().toString().matches("hunch-[\\d.]+(-SNAPSHOT)?\\.tar\\.gz"))
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow(() -> new IllegalStateException("There is no distribution. Run mvn package first."));
        }
    }

    /** The launcher makes its class archive in the background, and tells nobody when that is done. */
    private static void awaitClassArchive(Path cache) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(ARCHIVE_PATIENCE);
        while (!hasClassArchive(cache)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("The launcher made no class archive.");
            }
            TimeUnit.MILLISECONDS.sleep(200);
        }
    }

    /** An archive is made in a folder named draft, which is renamed once it is whole. */
    private static boolean hasClassArchive(Path cache) throws IOException {
        try (Stream<Path> entries = Files.list(Files.createDirectories(cache.resolve("hunch")))) {
            return entries.anyMatch(entry -> !entry.endsWith("draft") && Files.exists(entry.resolve("classes.jsa")));
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}

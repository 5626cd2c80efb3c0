package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test the built archive to unpack, and a home in which to run it. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
abstract class WithTheArchive {
    static final Path TARGET = Path.of("target").toAbsolutePath();
    final Map<String, String> environment = new HashMap<>();
    Path tarball;
    String top;

    @TempDir
    Path scratch;

    record Result(int status, String out, String err) {}

    @BeforeEach
    void makeAHome() throws IOException {
        tarball = matching(TARGET, "hunch-*.tar.gz").get(0);
        top = tarball.getFileName().toString().replace(".tar.gz", "");
        environment.put("PATH", System.getenv("PATH"));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("HOME", Files.createDirectory(scratch.resolve("home")).toString());
        // No folder can be made inside a file, even by root, so nothing is left running in the background.
        environment.put(
                "XDG_CACHE_HOME", Files.createFile(scratch.resolve("no cache")).toString());
    }

    /** Returns the launcher. */
    Path unpack(String folder) throws Exception {
        Path place = Files.createDirectory(scratch.resolve(folder));
        assertThat(run("tar", "-xzf", tarball.toString(), "-C", folder).status())
                .isZero();
        return place.resolve(top).resolve("bin/hunch");
    }

    Result run(String... command) throws Exception {
        return finish(start(command), "");
    }

    Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(scratch.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return builder.start();
    }

    static Result finish(Process process, String input) throws IOException, InterruptedException {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    static List<Path> matching(Path folder, String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder, glob)) {
            paths.forEach(found::add);
        }
        return found;
    }
}

package hunch.pty;

import java.nio.file.Path;
import java.util.Map;

/** A user of the computer whose every file lies in one scratch folder, and who inherits no variable but the path. */
public record Account(Path home) {
    public static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    public static final String JAVA = JAVA_HOME.resolve("bin/java").toString();
    public static final String JAR =
            Path.of("target/hunch.jar").toAbsolutePath().toString();

    public Path hunchHome() {
        return home.resolve("hunch");
    }

    public Path cache() {
        return home.resolve("cache");
    }

    public Map<String, String> environment() {
        return Map.of(
                "HOME", home.toString(),
                "HUNCH_HOME", hunchHome().toString(),
                "XDG_CACHE_HOME", cache().toString(),
                "JAVA_HOME", JAVA_HOME.toString(),
                "PATH", JAVA_HOME.resolve("bin") + ":" + System.getenv("PATH"),
                "TERM", "xterm-256color",
                "LANG", "en_US.UTF-8");
    }
}

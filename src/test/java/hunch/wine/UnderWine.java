package hunch.wine;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.pty.Account;
import hunch.pty.Keys;
import hunch.pty.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Hunch on a Windows JDK, whose folder the property {@code windowsJdk} names. */
class UnderWine {
    private static final Path TARGET = Path.of("target").toAbsolutePath();
    private static final Path JDK = Path.of(
                    Objects.requireNonNull(System.getProperty("windowsJdk"), "give -DwindowsJdk=FOLDER"))
            .toAbsolutePath();
    private static final String JAVA = JDK.resolve("bin/java.exe").toString();
    private static final String F1 = "\033OP";

    private Account account;

    @BeforeAll
    static void startWine() throws Exception {
        Files.createDirectories(TARGET.resolve("wine"));
        // The server would otherwise end after each test, and take seconds to start again.
        run(withWine(TARGET, "wineserver", "--persistent=60"), TARGET);
        assertThat(run(withWine(TARGET, "wineboot", "--init"), TARGET))
                .as("wineboot")
                .isZero();
    }

    @AfterAll
    static void stopWine() throws Exception {
        run(withWine(TARGET, "wineserver", "--kill"), TARGET);
    }

    @BeforeEach
    void makeAHome(@TempDir Path home) {
        account = new Account(home);
    }

    @Test
    void theStoresTestsPass() throws Exception {
        Path project = TARGET.getParent();
        run(
                withWine(account.home(), "wine", JAVA, "-Xmx512m", "-cp", classPath(), StoreTests.class.getName()),
                project);

        assertThat(Files.readString(TARGET.resolve("wine.log"))).containsPattern("\\b[1-9]\\d\\d passed, 0 failed");
    }

    @Test
    void polishFromAFileIsShownInTheConsolesCodePage() throws Exception {
        Files.writeString(account.home().resolve("in.txt"), "5\r\nn\r\n");

        try (Terminal console =
                inConsole("wine", "cmd", "/c", "chcp 852 & " + launcher() + " --lang pl dice < in.txt")) {
            console.expect("Ile kostek chcesz rzucić?", "Liczba uzyskanych punktów:");
            assertThat(console.expectExit()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {852, 437})
    void typedPolishIsUnderstoodThroughTheLauncher(int codePage) throws Exception {
        String command =
                "chcp " + codePage + " & " + launcher() + " --lang pl --plain mastermind --difficulty easy --seed 1";

        try (Terminal console = inConsole("wine", "cmd", "/c", command)) {
            console.expect("Próba 1 z 12:").press("żółty czerwony zielony biały" + Keys.ENTER);
            console.expect(
                    codePage == 852
                            ? "1. żółty czerwony zielony biały - czarne: 0"
                            : "1. zólty czerwony zielony bialy - czarne: 0");
        }
    }

    @Test
    void aSignedShareTextInAFileIsReadUnderItsName() throws Exception {
        Files.writeString(account.home().resolve("in.txt"), "1122\r\n1234\r\nn\r\n");
        String command = String.join(
                " & ",
                launcher() + " mastermind --seed " + World.CODE_1234 + " < in.txt",
                launcher() + " share --name Ola > chat.txt",
                launcher() + " compare - < chat.txt > table.txt");

        run(withWine(account.home(), "wine", "cmd", "/c", command), account.home());

        assertThat(Files.readString(account.home().resolve("chat.txt"))).contains("🟩", "\r\nOla: ");
        assertThat(Files.readString(account.home().resolve("table.txt"))).contains("1. Ola: 2 guesses");
    }

    @Test
    void theLauncherStartsOneJvmAndPassesItsStatusOn() throws Exception {
        List<String> command = withWine(
                account.home(),
                "JAVA_TOOL_OPTIONS=-Xlog:gc:file=jvm-%p.log",
                "wine",
                "cmd",
                "/c",
                launcher(),
                "nonsense");

        assertThat(run(command, account.home())).isNotZero();

        assertThat(Files.readString(TARGET.resolve("wine.log"))).contains("\"nonsense\"");
        try (Stream<Path> files = Files.list(account.home())) {
            assertThat(files)
                    .filteredOn(file -> file.toString().endsWith(".log"))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cygwin", "tmux-256color"})
    void aRoundIsWonFullScreenWhateverTermSays(String term) throws Exception {
        Path drawn = Files.createFile(account.home().resolve("screen"));
        String[] hunch = {
            "TERM=" + term,
            "wine",
            JAVA,
            "-cp",
            classPath(),
            ScreenToFile.class.getName(),
            "screen",
            "mastermind",
            "--difficulty",
            "easy",
            "--seed",
            "1"
        };

        try (Terminal console = inConsole(hunch);
                Terminal screen = new Terminal(account, List.of("tail", "-c", "+1", "-f", drawn.toString()))) {
            screen.expect("Guess 1 of 12");
            console.press(F1);
            screen.expect("Ctrl-C");
            // Wine's console passes no lone Esc on.
            console.press(Keys.ENTER);
            screen.expect("the board", shown -> !shown.contains("Ctrl-C"));

            // Typed, these keys would make a guess. Pasted, they are a code of the wrong length.
            console.press("12345" + Keys.ENTER);
            screen.expect("this one has 5");
            console.press("3651");
            screen.expect("the refusal gone", shown -> !shown.contains("this one has 5"));
            console.press(Keys.ENTER);
            screen.expect("Congratulations!");
            console.press("q");
            assertThat(console.expectExit()).isZero();
        }
        assertThat(account.hunchHome().resolve("history.jsonl")).content().contains("\"moves\":[\"3651\"]");
    }

    private Terminal inConsole(String... command) throws IOException {
        // Wine makes the terminal raw only at its first read, which a quick Enter may come before.
        Stream<String> raw = Stream.of("sh", "-c", "stty -icrnl -icanon -echo; exec \"$@\"", "sh");
        return new Terminal(
                account,
                Stream.concat(raw, withWine(account.home(), command).stream()).toList());
    }

    /** Returns the exit status. What was written is in target/wine.log. */
    private static int run(List<String> command, Path folder) throws IOException, InterruptedException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(TARGET.resolve("wine.log").toFile())
                .start()
                .waitFor();
    }

    private static List<String> withWine(Path home, String... command) {
        Stream<String> environment = Stream.of(
                "env",
                "WINEPREFIX=" + TARGET.resolve("wine"),
                "WINEDEBUG=-all",
                "WINEDLLOVERRIDES=mscoree=;mshtml=",
                "LC_ALL=C.UTF-8",
                "JAVA_HOME=" + onDriveZ(JDK),
                "HUNCH_HOME=" + onDriveZ(new Account(home).hunchHome()));
        return Stream.concat(environment, Stream.of(command)).toList();
    }

    private static String launcher() {
        return onDriveZ(Path.of(System.getProperty("distribution"), "bin/hunch.cmd"));
    }

    private static String classPath() {
        return Stream.of(System.getProperty("java.class.path").split(":"))
                .map(entry -> onDriveZ(Path.of(entry)))
                .collect(Collectors.joining(";"));
    }

    private static String onDriveZ(Path path) {
        return "Z:" + path.toAbsolutePath().toString().replace('/', '\\');
    }
}

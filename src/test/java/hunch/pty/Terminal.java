package hunch.pty;

import com.pty4j.PtyProcessBuilder;
import com.pty4j.WinSize;
import com.pty4j.unix.UnixPtyProcess;
import hunch.terminal.DeviceTerminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;

/** A process in a pseudo-terminal of 80×24, and an emulator that shows what a player would see. */
public final class Terminal implements AutoCloseable {
    /** Only a failing test waits this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** What has come since the latest frame began. */
    private final StringBuilder latest = new StringBuilder();

    private final ScreenTerminal emulator = new ScreenTerminal(80, 24);
    private final StringBuilder written = new StringBuilder();
    private final UnixPtyProcess process;
    private final Output output;
    private long shownAt;
    private boolean ended;

    public Terminal(Account account, List<String> command) throws IOException {
        process = (UnixPtyProcess) new PtyProcessBuilder(command.toArray(String[]::new))
                .setEnvironment(account.environment())
                .setDirectory(account.home().toString())
                .setInitialColumns(emulator.getColumns())
                .setInitialRows(emulator.getRows())
                .start();
        output = new Output(process.getInputStream());
    }

    public Terminal press(String keys) {
        try {
            process.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Terminal resize(int columns, int rows) {
        emulator.setSize(Size.of(Math.max(ScreenTerminal.MIN_SIZE, columns), Math.max(ScreenTerminal.MIN_SIZE, rows)));
        process.setWinSize(new WinSize(columns, rows));
        return this;
    }

    /** Waits until all of these are on the screen at once. */
    public Terminal expect(String... texts) {
        return expect(List.of(texts).toString(), screen -> Stream.of(texts).allMatch(screen::contains));
    }

    public Terminal expect(String what, Predicate<String> onScreen) {
        waitFor(what, () -> !inMidFrame() && onScreen.test(screen()));
        return this;
    }

    public MatchResult expectMatch(String regex) {
        Pattern pattern = Pattern.compile(regex);
        expect(regex, pattern.asPredicate());
        return pattern.matcher(screen()).results().findFirst().orElseThrow();
    }

    /** Waits until the process has ended, and returns its exit status. */
    public int expectExit() throws InterruptedException {
        waitFor("the end of the output", () -> ended);
        if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            throw new AssertionError("The process is still running.");
        }
        return process.exitValue();
    }

    /** Takes in what has come so far, and returns what was written since the last call. */
    public String takeWritten() {
        boolean more = true;
        while (more) {
            more = showNext(System.nanoTime());
        }
        String taken = written.toString();
        written.setLength(0);
        return taken;
    }

    /** The text in sight, as of the latest expectation. */
    public String screen() {
        return emulator.toString();
    }

    /** When the output arrived that met the latest expectation, as a reading of {@link System#nanoTime}. */
    public long shownAt() {
        return shownAt;
    }

    public long pid() {
        return process.pid();
    }

    /** Does what closing a terminal's window does. */
    void hangUp() throws IOException {
        process.getPty().close();
    }

    /**
     * Kills what still runs, and leaves the pseudo-terminal to pty4j's finalizer. Closed here, its descriptors could
     * pass to the next terminal while pty4j's threads still use them, and end that one's output.
     */
    @Override
    public void close() {
        if (process.isAlive()) {
            ProcessHandle.of(pid()).stream()
                    .flatMap(ProcessHandle::descendants)
                    .forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    private void waitFor(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (ended || System.nanoTime() - deadline > 0 || !showNext(deadline)) {
                String state = process.isAlive() ? "is running" : "ended with status " + process.exitValue();
                throw new AssertionError(
                        "Expected " + what + ", but the process " + state + " and shows:\n" + screen());
            }
        }
    }

    /** A large frame arrives in pieces, and half of one may seem to say anything. */
    private boolean inMidFrame() {
        return latest.indexOf(DeviceTerminal.FRAME_START) == 0 && latest.indexOf(DeviceTerminal.FRAME_END) < 0;
    }

    private boolean showNext(long deadline) {
        Optional<Output.Piece> next = output.next(deadline);
        next.ifPresent(piece -> {
            emulator.write(piece.text());
            written.append(piece.text());
            latest.append(piece.text());
            latest.delete(0, Math.max(0, latest.lastIndexOf(DeviceTerminal.FRAME_START)));
            shownAt = piece.arrivedAt();
            ended = piece.isLast();
        });
        return next.isPresent();
    }
}

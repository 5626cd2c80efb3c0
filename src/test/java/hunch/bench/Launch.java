package hunch.bench;

import hunch.pty.Account;
import hunch.pty.Keys;
import hunch.pty.Terminal;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command in a pseudo-terminal, timed from outside. A shell waits there for the starting signal and then becomes the
 * command, so that making the terminal and the process is counted for no command at all.
 */
final class Launch implements AutoCloseable {
    /** All that a command printed, and how long it ran. */
    record Result(String output, double millis) {
        /** The values of every JSON field with this name, none of which may hold a comma. */
        List<String> fields(String name) {
            return Pattern.compile("\"" + name + "\": *\"?([^\",}\r\n]+)")
                    .matcher(output)
                    .results()
                    .map(found -> found.group(1).strip())
                    .toList();
        }

        String field(String name) {
            return fields(name).get(0);
        }

        double number(String name) {
            return Double.parseDouble(field(name));
        }
    }

    private static final List<String> STARTER = List.of("/bin/sh", "-c", "echo ready; read go; exec \"$@\"", "sh");

    /** The key bar ends with this, and is drawn last. */
    private static final String END_OF_FRAME = "? help";

    private final Terminal terminal;
    private final long startedAt;

    Launch(Account account, List<String> command) throws IOException {
        terminal = new Terminal(
                account, Stream.concat(STARTER.stream(), command.stream()).toList());
        terminal.expect("ready").takeWritten();
        startedAt = System.nanoTime();
        terminal.press(Keys.ENTER);
    }

    /** Runs a command that must succeed. */
    static Result toEnd(Account account, List<String> command) throws IOException, InterruptedException {
        try (Launch launch = new Launch(account, command)) {
            if (launch.terminal.expectExit() != 0) {
                throw new IllegalStateException(command + " failed:\n" + launch.terminal.takeWritten());
            }
            return new Result(launch.terminal.takeWritten(), launch.millisSoFar());
        }
    }

    /** Waits for the first frame, and returns the time from the start to its last byte. */
    double awaitFirstFrame() {
        terminal.expect(END_OF_FRAME);
        return millisSoFar();
    }

    Terminal terminal() {
        return terminal;
    }

    double millisSoFar() {
        return Samples.millisBetween(startedAt, terminal.shownAt());
    }

    @Override
    public void close() {
        terminal.close();
    }
}

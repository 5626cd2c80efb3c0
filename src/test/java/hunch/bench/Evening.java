package hunch.bench;

import static hunch.pty.Keys.ENTER;
import static hunch.pty.Keys.ESC;

import hunch.pty.Keys;
import hunch.pty.Player;
import hunch.pty.Terminal;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Ordinary play from the menu on: some rounds of each game, with hints and the help. Every key is timed. */
final class Evening {
    private static final int ROUNDS_PER_VISIT = 4;

    /** A fast typist's pace, which leaves the program the pauses that people do. */
    private static final long MILLIS_BETWEEN_KEYS = 40;

    private final Terminal terminal;
    private final Typist typist;
    private final Player player;
    private final Samples keys = new Samples();
    private final Samples escapes = new Samples();

    Evening(Terminal terminal) {
        this.terminal = terminal;
        this.typist = new Typist(terminal);
        this.player = new Player(terminal, this::press);
    }

    Samples keys() {
        return keys;
    }

    /** Esc is timed apart, since the program must first wait to see whether an arrow key's code follows it. */
    Samples escapes() {
        return escapes;
    }

    void playEachGame() {
        visit("Number Guessing", () -> {
            press(Keys.F3);
            player.findNumber();
            press(" ");
        });
        visit("Mastermind", () -> {
            press(Keys.F3);
            player.breakCode();
            press(" ");
        });
        visit("Dice", () -> IntStream.rangeClosed(1, 4).forEach(number -> press(Typist.throwingKey(number))));
    }

    void reviewMastermind() {
        open("Mastermind");
        player.breakCode();
        terminal.press("r").expect("Your moves", "accuracy");
    }

    private void visit(String game, Runnable round) {
        open(game);
        press("?");
        press(ESC);
        for (int i = 0; i < ROUNDS_PER_VISIT; i++) {
            round.run();
        }
        press(ESC);
    }

    private void open(String game) {
        typist.choose(game, this::press);
        press(ENTER);
    }

    private void press(String key) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(MILLIS_BETWEEN_KEYS));
        terminal.takeWritten();
        // A hint comes in a frame of its own, which must not pass for the answer to this key.
        terminal.expect("the coach's answer", screen -> !screen.contains("Thinking"));
        (key.equals(ESC) ? escapes : keys).add(typist.millisToPaint(key));
    }
}

package hunch.bench;

import hunch.pty.Keys;
import hunch.pty.Terminal;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Presses keys in a terminal, and times how long the screen takes to answer each. */
final class Typist {
    private static final Pattern TIMER = Pattern.compile("\\d+:\\d\\d");
    private static final Pattern MARKED = Pattern.compile("▸ \\S+");

    private final Terminal terminal;

    Typist(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The key must change the text on the screen. A tick of the timer is not taken for that change. */
    double millisToPaint(String key) {
        terminal.takeWritten();
        String before = withoutTimer(terminal.screen());
        return millisUntil(key, screen -> !withoutTimer(screen).equals(before));
    }

    double millisToShow(String key, String text) {
        return millisUntil(key, screen -> screen.contains(text));
    }

    /** A single throw is a whole round, which is recorded before it is shown. The first throw has the number 1. */
    double millisToThrow(int number) {
        return millisToShow(throwingKey(number), " in " + number + " throw");
    }

    /** Space and Enter take turns, since the same key again so soon would count as being held. */
    static String throwingKey(int number) {
        return number % 2 == 0 ? Keys.ENTER : " ";
    }

    /** Moves the menu's mark to this item, by pressing each key through {@code keyboard}. */
    void choose(String item, Consumer<String> keyboard) {
        while (!terminal.screen().contains("▸ " + item + "  ")) {
            Optional<String> before = markedItem(terminal.screen());
            keyboard.accept(Keys.DOWN);
            // The menu also paints when its figures arrive, so a changed screen may not be the answer to the key.
            terminal.expect("the mark on the next item", screen -> {
                Optional<String> marked = markedItem(screen);
                return marked.isPresent() && !marked.equals(before);
            });
        }
    }

    private static Optional<String> markedItem(String screen) {
        return MARKED.matcher(screen).results().map(MatchResult::group).findFirst();
    }

    private double millisUntil(String key, Predicate<String> onScreen) {
        long pressedAt = System.nanoTime();
        terminal.press(key).expect("an answer to the key", onScreen);
        return Samples.millisBetween(pressedAt, terminal.shownAt());
    }

    private static String withoutTimer(String screen) {
        return TIMER.matcher(screen).replaceAll("");
    }
}

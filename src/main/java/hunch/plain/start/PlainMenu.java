package hunch.plain.start;

import hunch.base.Message;
import hunch.core.Game;
import hunch.plain.LineConsole;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A menu in plain mode. Scripts rely on the released option numbers, and saved rounds take the numbers after those, so
 * options added since have no number and are picked by name.
 */
final class PlainMenu {
    /** The number of games that get an option number. Later games are picked by name. */
    private static final int NUMBERED_GAMES = 3;

    private final Map<Message, Runnable> numbered = new LinkedHashMap<>();
    private final Map<Message, Runnable> named = new LinkedHashMap<>();

    void add(Message option, Runnable action) {
        numbered.putIfAbsent(option, action);
    }

    void addByName(Message option, Runnable action) {
        named.put(option, action);
    }

    void addGame(Game<?> game, Message option, Runnable action) {
        (game.codeNumber() < NUMBERED_GAMES ? numbered : named).put(option, action);
    }

    /** Prints the menu, and runs the action that the player picks. */
    void offer(LineConsole console) {
        console.helpWith(List.of(Message.of("plain.help.menu"), Message.of("plain.help.commands")));
        int chosen = console.choose(List.copyOf(numbered.keySet()), List.copyOf(named.keySet()));
        console.blankLine();
        Stream.concat(numbered.values().stream(), named.values().stream())
                .toList()
                .get(chosen)
                .run();
    }
}

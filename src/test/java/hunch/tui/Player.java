package hunch.tui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Language;
import hunch.tui.draw.Abilities;
import hunch.tui.draw.Sheet;
import hunch.tui.screen.Lobby;
import hunch.tui.window.Binding;
import hunch.tui.window.EventLoop;
import hunch.tui.window.Look;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.stream.IntStream;

/** Plays the full-screen program on the test's own thread: press, then look. Background work runs between keys. */
public final class Player {
    private static final Map<String, String> KEYS = Map.ofEntries(
            Map.entry("Up", "\033[A"),
            Map.entry("Down", "\033[B"),
            Map.entry("Right", "\033[C"),
            Map.entry("Left", "\033[D"),
            Map.entry("Enter", "\r"),
            Map.entry("Esc", "\033"),
            Map.entry("Space", " "),
            Map.entry("Tab", "\t"),
            Map.entry("Del", "\033[3~"),
            Map.entry("End", "\033[F"),
            Map.entry("Backspace", "\177"),
            Map.entry("F1", "\033OP"),
            Map.entry("F2", "\033OQ"),
            Map.entry("F3", "\033OR"),
            Map.entry("F4", "\033OS"));

    final FakeDevice device = new FakeDevice();
    final Queue<Runnable> jobs = new ArrayDeque<>();
    final EventLoop loop;
    private final World world;
    private final Look look;
    boolean coachIsStuck;

    /** The world's environment says what the terminal can show; {@code LANG=C} asks for ASCII. */
    public Player(World world, Request request, OptionalLong seed) {
        this.world = world;
        PlaySession session = world.session(seed);
        String locale = world.environment.getOrDefault("LANG", "");
        Abilities abilities = Abilities.of(world.environment, locale.endsWith("C"));
        look = new Look(session.preferences(), abilities, Language.of(locale).orElse(Language.EN));
        loop = new EventLoop(device, look, jobs::add, world.time::nanos, session::takeNotices);
        new Lobby(loop.desk(), session, World.views()).enter(request);
        loop.start();
        settle();
    }

    public static Player atMenu(World world) {
        return new Player(world, new Request.Menu(), OptionalLong.empty());
    }

    public static Player at(World world, String game, String variant) {
        return new Player(world, new Request.Rounds(game, List.of(variant)), OptionalLong.empty());
    }

    public static Player at(World world, String game, String variant, int seed) {
        return new Player(world, new Request.Rounds(game, List.of(variant)), OptionalLong.of(seed));
    }

    /** Presses keys that are named as on a keyboard, or types words as they stand. Both are parted by spaces. */
    public Player press(String keys) {
        for (String key : keys.split(" ")) {
            send(KEYS.getOrDefault(key, key));
            if (key.equals("Esc")) {
                waitFor(Duration.ofMillis(30));
            }
        }
        return this;
    }

    /** Sends characters in one piece, as a terminal would. */
    public Player send(String characters) {
        device.listener().received(characters);
        return settle();
    }

    public Player paste(String text) {
        return send("\033[200~" + text + "\033[201~");
    }

    /** Clicks the first place where this text stands. */
    public Player click(String text) {
        List<String> rows = screen().lines().toList();
        int row = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).contains(text))
                .findFirst()
                .orElseThrow();
        return click(rows.get(row).indexOf(text), row);
    }

    public Player click(int column, int row) {
        return send("\033[<0;%d;%dM\033[<0;%1$d;%2$dm".formatted(column + 1, row + 1));
    }

    /** Opens the row of the menu that has this key in the language files. */
    public Player open(String key) {
        return click(" " + look.words().say(key) + "  ");
    }

    public Player waitFor(Duration time) {
        world.time.pass(time);
        return settle();
    }

    public Player resize(int columns, int rows) {
        device.resize(columns, rows);
        return settle();
    }

    Player settle() {
        loop.catchUp();
        while (!jobs.isEmpty() && !coachIsStuck) {
            jobs.remove().run();
            loop.catchUp();
        }
        return this;
    }

    public String screen() {
        return device.screen();
    }

    public Player sees(String... texts) {
        assertThat(screen()).contains(texts);
        return this;
    }

    public Player doesNotSee(String... texts) {
        assertThat(screen()).doesNotContain(texts);
        return this;
    }

    public String takeWritten() {
        return device.takeWritten();
    }

    public Sheet frame() {
        return loop.frame();
    }

    public Look look() {
        return look;
    }

    public List<Binding> keys() {
        return loop.desk().bindings().labelled();
    }
}

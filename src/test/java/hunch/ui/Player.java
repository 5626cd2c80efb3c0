package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.graphics.ThemeStyle;
import com.googlecode.lanterna.gui2.Border;
import com.googlecode.lanterna.gui2.Component;
import com.googlecode.lanterna.gui2.Container;
import hunch.World;
import hunch.core.Setting;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.Language;
import hunch.ui.screens.start.AllRoutes;
import hunch.ui.style.Appearance;
import hunch.ui.style.Ink;
import hunch.ui.style.TerminalCapabilities;
import hunch.ui.widgets.Frame;
import hunch.ui.widgets.Painted;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays the full-screen program on the test's own thread: press, then expect. Background work runs between keys. */
public final class Player {
    /** Long enough that the same key again is a second press, and no slip. */
    private static final Duration SECOND_PRESS = Duration.ofMillis(800);

    /** How long the decoder waits to see whether an Esc begins a longer sequence. */
    private static final Duration LONE_ESC = Duration.ofMillis(30);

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
            Map.entry("Home", "\033[H"),
            Map.entry("End", "\033[F"),
            Map.entry("PgUp", "\033[5~"),
            Map.entry("PgDn", "\033[6~"),
            Map.entry("Backspace", "\177"),
            Map.entry("F1", "\033OP"),
            Map.entry("F2", "\033OQ"),
            Map.entry("F3", "\033OR"),
            Map.entry("F4", "\033OS"));

    final FakeDevice device = new FakeDevice();
    final Queue<Runnable> jobs = new ArrayDeque<>();
    final EventLoop loop;
    private final World world;
    private final AllRoutes routes;
    private boolean jobsAreHeld;
    private String lastKey = "";

    /** The world's environment says what the terminal can show; {@code LANG=C} asks for ASCII. */
    public Player(World world, Request request, OptionalLong seed) {
        this.world = world;
        PlaySession session = world.session(seed);
        String locale = world.environment.getOrDefault("LANG", "");
        Appearance appearance = new Appearance(
                TerminalCapabilities.of(world.environment, locale.endsWith("C")),
                Language.of(locale).orElse(Language.EN),
                session.settings());
        loop = new EventLoop(device, appearance, jobs::add, world.time::nanos, session.store()::takeNotices);
        routes = new AllRoutes(loop.navigator(), session, world.games().views());
        routes.enter(request);
        loop.start();
        settle();
    }

    public static Player at(World world, Request request) {
        return new Player(world, request, OptionalLong.empty());
    }

    public static Player atMenu(World world) {
        return at(world, new Destination.ShowMenu());
    }

    public static Player atDaily(World world, String game) {
        return at(
                world,
                session -> new Destination.StartRound(
                        session.dailies().today(session.catalog().find(game).orElseThrow())));
    }

    public static Player at(World world, String game, String variant) {
        return at(world, roundOf(game, variant));
    }

    /** What the game's own command asks for. */
    public static Player atGame(World world, String game) {
        return at(world, session -> session.destinations().start(World.game(game), List.of()));
    }

    private static Request roundOf(String game, String variant) {
        return session -> new Destination.StartRound(
                session.rounds().fresh(session.catalog().variant(game, variant).orElseThrow()));
    }

    public static Player at(World world, String game, String variant, int seed) {
        return new Player(world, roundOf(game, variant), OptionalLong.of(seed));
    }

    /**
     * Presses keys that are named as on a keyboard, or types words as they stand. Both are parted by spaces. No time
     * passes, but for a pause before Enter or Space is pressed a second time running, and the wait after Esc.
     */
    public Player press(String keys) {
        for (String key : keys.split(" ", -1)) {
            if (key.equals(lastKey) && List.of("Enter", "Space").contains(key)) {
                world.time.pass(SECOND_PRESS);
            }
            lastKey = key.isEmpty() ? lastKey : key;
            device.listener().received(KEYS.getOrDefault(key, key));
            world.time.pass(key.equals("Esc") ? LONE_ESC : Duration.ZERO);
            settle();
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
        TerminalPosition place = find(text);
        return click(place.getColumn(), place.getRow());
    }

    public Player click(int column, int row) {
        return send("\033[<0;%d;%dM\033[<0;%1$d;%2$dm".formatted(column + 1, row + 1));
    }

    /** Turns the wheel over a text: -1 is up. */
    public Player wheel(String text, int step) {
        TerminalPosition place = find(text);
        return send("\033[<%d;%d;%dM".formatted(step < 0 ? 64 : 65, place.getColumn() + 1, place.getRow() + 1));
    }

    /** Opens rows of the menu and of the lists behind it, each named by its key in the language files. */
    public Player open(String... keys) {
        for (String key : keys) {
            click(" " + appearance().words().say(key) + "  ");
        }
        return this;
    }

    public Player waitFor(Duration time) {
        world.time.pass(time);
        return settle();
    }

    /** Waits until any animation is over. */
    public Player rest() {
        return waitFor(Duration.ofSeconds(2));
    }

    public Player resize(int columns, int rows) {
        device.resize(columns, rows);
        return settle();
    }

    public Player set(Setting setting, String choice) {
        appearance().change(setting, choice);
        return settle();
    }

    /** While they are held, background jobs never finish. */
    public Player holdJobs(boolean held) {
        jobsAreHeld = held;
        return settle();
    }

    private Player settle() {
        loop.catchUp();
        while (!jobs.isEmpty() && !jobsAreHeld) {
            jobs.remove().run();
            loop.catchUp();
        }
        return this;
    }

    /** What the terminal shows. */
    public String screen() {
        return device.screen();
    }

    public Player sees(String... texts) {
        assertThat(screen()).contains(texts);
        return this;
    }

    /** As {@link #sees}, for sentences that may be wrapped, in any one component. */
    public Player reads(String... sentences) {
        String prose = components()
                .filter(part -> !(part instanceof Container))
                .map(new ScreenText(this)::of)
                .collect(Collectors.joining("\n"));
        assertThat(prose).as(screen()).contains(sentences);
        return this;
    }

    /** Lists the words in the frame whose title holds this text. */
    public List<String> wordsIn(String title) {
        Frame frame = components()
                .filter(part -> part instanceof Frame found && found.title().contains(title))
                .map(Frame.class::cast)
                .findFirst()
                .orElseThrow();
        return new ScreenText(this).wordsIn(frame);
    }

    public Player doesNotSee(String... texts) {
        assertThat(screen()).doesNotContain(texts);
        return this;
    }

    /** Expects the first character of a text, where it first stands, to have the colours of this ink. */
    public Player seesIn(Ink ink, String text) {
        TerminalPosition place = find(text);
        TextCharacter cell = cell(place.getColumn(), place.getRow());
        ThemeStyle style = appearance().palette().style(ink);
        assertThat(cell.getForegroundColor()).as("%s in %s", text, ink).isEqualTo(style.getForeground());
        if (!style.getBackground().equals(appearance().palette().style(Ink.TEXT).getBackground())) {
            assertThat(cell.getBackgroundColor()).as("%s on %s", text, ink).isEqualTo(style.getBackground());
        }
        return this;
    }

    /** Expects the focus to lie in the frame whose title holds this text. */
    public Player hasFocusIn(String title) {
        assertThat(components()
                        .filter(part -> part instanceof Container whole
                                && withParts(whole).anyMatch(top().getFocusedInteractable()::equals))
                        .map(part -> part instanceof Frame frame
                                ? frame.title()
                                : part instanceof Border ? part.toString() : ""))
                .as(screen())
                .anyMatch(found -> found.contains(title));
        return this;
    }

    /** Expects every text of the top window to be whole. */
    public Player seesNothingCut() {
        assertThat(components().filter(Painted.class::isInstance).flatMap(part -> ((Painted) part).cutTexts().stream()))
                .as(() -> "cut in\n" + screen())
                .isEmpty();
        return this;
    }

    private Stream<Component> components() {
        return withParts(top().getComponent());
    }

    private static Stream<Component> withParts(Component whole) {
        Stream<Component> parts =
                whole instanceof Container container ? container.getChildrenList().stream() : Stream.empty();
        return Stream.concat(Stream.of(whole), parts.flatMap(Player::withParts));
    }

    /** The first place where a text stands. */
    public TerminalPosition find(String text) {
        List<String> rows = sees(text).screen().lines().toList();
        int row = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).contains(text))
                .findFirst()
                .orElseThrow();
        return new TerminalPosition(rows.get(row).indexOf(text), row);
    }

    /** A cell as it was last drawn, with its colours. */
    public TextCharacter cell(int column, int row) {
        return top().getTextGUI().getScreen().getFrontCharacter(column, row);
    }

    public TerminalPosition cursor() {
        return top().getTextGUI().getScreen().getCursorPosition();
    }

    public TerminalSize size() {
        return device.size();
    }

    public String takeWritten() {
        return device.takeWritten();
    }

    public boolean running() {
        return loop.running();
    }

    /** How long the program would sleep if no key came. */
    public long millisToWait() {
        return loop.millisToWait();
    }

    public HunchWindow top() {
        return loop.navigator().top();
    }

    public AllRoutes routes() {
        return routes;
    }

    public Appearance appearance() {
        return loop.navigator().appearance();
    }
}

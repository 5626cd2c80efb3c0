package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Round;
import hunch.ui.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same story, told in plain mode and on the screens, leaves the same rounds behind. */
class BothFrontEndsTest {

    /** One run of the program: its command and lines in plain mode, and its start and keys on the screens. */
    record Visit(String command, String lines, Function<World, Player> start, String keys) {}

    /** The rounds that it leaves are each written as their kind, their moves and their end. */
    record Story(String name, List<String> leaves, List<Visit> visits) {
        Story(String name, List<String> leaves, Visit... visits) {
            this(name, leaves, List.of(visits));
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static Visit classic(String lines, String keys) {
        return new Visit(
                "mastermind --difficulty classic", lines, world -> Player.at(world, "mastermind", "classic"), keys);
    }

    private static Visit daily(String lines, String keys) {
        return new Visit("daily mastermind", lines, world -> Player.atDaily(world, "mastermind"), keys);
    }

    private static Visit anyBoard(String lines, String keys) {
        return new Visit("mastermind", lines, world -> Player.atGame(world, "mastermind"), keys);
    }

    static Stream<Story> stories() {
        Visit begun = classic("1122", "1122 Enter");
        return Stream.of(
                new Story(
                        "a hinted win",
                        List.of("DAILY [1122, hint, 1323] won"),
                        daily("1122 hint 1323", "1122 Enter h h 1323 Enter")),
                new Story(
                        "bad input",
                        List.of("FREE [1122] saved"),
                        classic("12 1127 1122", "12 Enter Backspace 1722 Enter")),
                new Story(
                        "giving up",
                        List.of("FREE [1122, give-up] lost"),
                        classic("1122 resign", "1122 Enter n Right Enter")),
                new Story("giving up before a move", List.of(), classic("resign", "n Right Enter")),
                new Story(
                        "a daily is not given up before a move",
                        List.of("DAILY [1122] saved"),
                        daily("resign 1122", "n Right Enter 1122 Enter")),
                new Story(
                        "continuing",
                        List.of("FREE [1122, 3344] saved"),
                        begun,
                        anyBoard("y 3344", "Enter 3344 Enter")),
                new Story(
                        "declining a save",
                        List.of("FREE [1122, give-up] lost", "FREE [3344] saved"),
                        begun,
                        anyBoard("n 3344", "Down Enter 3344 Enter")),
                new Story(
                        "declining a daily",
                        List.of("DAILY [1122] saved", "FREE [3344] saved"),
                        daily("1122", "1122 Enter"),
                        anyBoard("n 3344", "Down Enter 3344 Enter")),
                new Story(
                        "a second go at a daily",
                        List.of("DAILY [1323] won", "PRACTICE [1323] won"),
                        daily("1323", "1323 Enter"),
                        daily("1323", "1323 Enter")),
                new Story(
                        "a number, with a repeat that is refused",
                        List.of("DAILY [50, hint, 98] won"),
                        new Visit(
                                "daily guess",
                                "50 50 hint 98",
                                world -> Player.atDaily(world, "guess"),
                                "50 Enter 50 Enter h h 98 Enter")),
                new Story(
                        "two single throws",
                        List.of("FREE [throw] won", "FREE [throw] won"),
                        new Visit("dice --dice 4", "y n", world -> Player.at(world, "dice", "4"), "Space Space")),
                new Story(
                        "playing again",
                        List.of("DAILY [1323] won", "FREE [1122] saved"),
                        daily("1323 y 1122", "1323 Enter n 1122 Enter")));
    }

    @ParameterizedTest
    @MethodSource("stories")
    void bothStoreTheSameRounds(Story story, @TempDir Path scratch) {
        World plain = new World(scratch.resolve("plain"));
        World screens = new World(scratch.resolve("screens"));

        for (Visit visit : story.visits()) {
            plain.run(visit.command(), visit.lines().replace(' ', '\n') + "\n");
            visit.start().apply(screens).press(visit.keys()).send("\003");
        }

        assertThat(stored(plain).map(BothFrontEndsTest::told)).containsExactlyInAnyOrderElementsOf(story.leaves());
        assertThat(stored(screens).map(round -> round.deal() + told(round)))
                .containsExactlyInAnyOrderElementsOf(
                        stored(plain).map(round -> round.deal() + told(round)).toList());
    }

    private static Stream<Round> stored(World world) {
        return Stream.concat(world.history().stream(), world.session().rounds().saves().stream());
    }

    private static String told(Round round) {
        return round.kind() + " " + round.moves() + " "
                + round.outcome().map(end -> end.won() ? "won" : "lost").orElse("saved");
    }
}

package hunch.promises;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.core.Outcome;
import hunch.core.Round;
import hunch.play.codes.DayResult;
import hunch.play.codes.ResultCodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The commands, flags and game codes of the releases. */
class CommandsTest extends InAWorld {
    private static final Path RELEASED = Path.of("src/test/resources/promises");

    static Stream<String> commands() throws IOException {
        return Files.readAllLines(RELEASED.resolve("commands.txt")).stream().skip(1);
    }

    static Stream<String> codes() throws IOException {
        return Stream.of(Files.readString(RELEASED.resolve("codes.txt")).split("\n\n"))
                .skip(1);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theHelpStillListsEveryCommandAndFlag(String line) {
        String command = line.substring(0, line.indexOf(':'));
        int lastSpace = command.lastIndexOf(' ');

        assertThat(help(command).split("[\\s,=]+"))
                .contains(line.substring(command.length() + 2).split(" "));
        assertThat(help(command.substring(0, Math.max(0, lastSpace))))
                .contains("\n  " + command.substring(lastSpace + 1) + " ");
    }

    private String help(String command) {
        return world.run((command + " --help").strip()).out();
    }

    @ParameterizedTest
    @MethodSource("codes")
    void aGameCodeOpensTheSameSecret(String entry) {
        List<String> lines = entry.lines().toList();
        String[] heading = lines.get(0).split(" \\| ");

        String transcript = world.run("play " + heading[1], heading[2].replace(' ', '\n') + "\n")
                .out();

        assertThat(transcript).containsSubsequence(lines.subList(1, lines.size()));
    }

    static Stream<String> results() throws IOException {
        return Files.readAllLines(RELEASED.resolve("results.txt")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("results")
    void aResultCodeHoldsTheSameRound(String line) {
        String[] parts = line.split(" \\| ");
        ResultCodes codes = world.session().resultCodes();

        Round round = codes.decode(parts[1]).orElseThrow();

        assertThat(round.gameId() + " " + round.variant().id()).isEqualTo(parts[0]);
        assertThat(round.outcome()).contains(new Outcome(parts[2].equals("won"), Integer.parseInt(parts[3])));
        assertThat(round.millis() / 1000 + " s").isEqualTo(parts[4]);
        assertThat(round.moves()).containsExactly(parts[5].split(" "));
        assertThat(codes.encode(round)).contains(parts[1]);
    }

    static Stream<String> days() throws IOException {
        return Files.readAllLines(RELEASED.resolve("days.txt")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("days")
    void aDayCodeHoldsTheSameRounds(String line) {
        List<String> parts = List.of(line.split(" \\| "));

        DayResult day = world.session().dayCodes().decode(parts.get(1)).orElseThrow();

        assertThat(day.date()).hasToString(parts.get(0));
        assertThat(day.rounds().stream()
                        .map(round -> "%s %s, %s %d, %d s, %s"
                                .formatted(
                                        round.gameId(),
                                        round.variant().id(),
                                        round.won() ? "won" : "lost",
                                        round.outcome().orElseThrow().score(),
                                        round.millis() / 1000,
                                        String.join(" ", round.moves()))))
                .isEqualTo(parts.subList(2, parts.size()));
        assertThat(world.session().dayCodes().encode(day)).isEqualTo(parts.get(1));
    }
}

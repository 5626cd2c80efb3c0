package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.play.codes.DayResult;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest extends InAWorld {
    private static final Deal CLASSIC = Results.deal("mastermind", "classic", World.CODE_3632);
    private static final String QUICK = Results.code(CLASSIC, 95, "1111 3632");
    private static final String CAREFUL = Results.code(CLASSIC, 200, "1123 2454 3632");
    private static final String PLAY = "mastermind --seed " + World.CODE_3632;

    private static JsonNode json(World.Run run) throws IOException {
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @Test
    void theJsonHasThePlayersInTheOrderGivenAndTheCoach() throws IOException {
        JsonNode table = json(world.run("compare --json Ala=" + CAREFUL + " " + QUICK));

        assertThat(table.get("code").asText()).isEqualTo(QUICK.substring(0, 14));
        assertThat(table.findValuesAsText("name")).containsExactly("Ala", "Player 2");
        assertThat(table.at("/players/0").fieldNames())
                .toIterable()
                .containsExactly("name", "won", "score", "accuracy", "luck", "moves");
        assertThat(table.at("/players/1/moves")).hasToString("[\"1111\",\"3632\"]");
        assertThat(table.at("/players/0/accuracy").asDouble())
                .isEqualTo(json(world.run("review --json " + CAREFUL))
                        .get("accuracy")
                        .asDouble())
                .isGreaterThan(table.at("/players/1/accuracy").asDouble());
        JsonNode coach = table.get("coach");
        assertThat(coach.get("moves").get(coach.get("score").asInt() - 1).asText())
                .isEqualTo("3632");
        assertThat(world.folder()).as("nothing is stored").doesNotExist();
    }

    @Test
    void theTableSaysWhoWonWhoPlayedBestAndTheCommonestHabit() {
        assertThat(world.run("compare Ala=" + CAREFUL + " Ben=" + QUICK).out())
                .containsSubsequence(
                        "1. Ben: 2 guesses",
                        "2. Ala: 3 guesses",
                        "Winner: Ben. Best play, luck aside: Ala.",
                        "Commonest habit: trying too few colours (1 of 2).");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
    void aChatIsReadAsPeopleSaveIt(String charset) throws IOException {
        String chat = """
                Teacher: hunch play %3$s
                [29.12.2026, 15:04:11] Łucja Nowak: My result is %1$s
                12/29/26, 3:04 PM - Ben: done, %2$s
                %5$s
                Eve\033[2J: %6$s, Oʻtkir=%6$s
                Max: %4$s
                """.formatted(
                        CAREFUL,
                        QUICK,
                        QUICK.substring(0, 14),
                        QUICK.substring(0, 20),
                        Results.code(CLASSIC, 7, "3632"),
                        Results.code(CLASSIC, 8, "3632"))
                .replace("\n", "\r\n");

        World.Run run =
                world.run(new ByteArrayInputStream(chat.getBytes(Charset.forName(charset))), "compare", "-", "--json");

        List<String> names = json(run).findValuesAsText("name");
        assertThat(names)
                .hasSize(5)
                .startsWith("Łucja Nowak", "Ben", "Player 3")
                .endsWith("Oʻtkir");
        assertThat(names.get(3)).startsWith("Eve").doesNotContain("\033");
        assertThat(run.err())
                .startsWith("Max is left out. That result code is cut short")
                .hasLineCount(1);
    }

    @Test
    void yourFirstRoundJoinsUnlessItWasGiven() throws IOException {
        world.run(PLAY, "1122\n3632\nn\n");
        String own = json(world.run("share --json")).get("result").asText();
        world.time.pass(Duration.ofMinutes(1));
        world.run(PLAY, "3632\nn\n");

        JsonNode table = json(world.run("compare --json " + QUICK));

        assertThat(table.at("/players/1/name").asText()).isEqualTo("You");
        assertThat(table.at("/players/1/score").asInt()).isEqualTo(2);
        assertThat(json(world.run("compare --json Me=" + own)).findValuesAsText("name"))
                .containsExactly("Me");
    }

    @Test
    void resultsOfAnotherRoundAreRefusedByName() {
        String other = Results.code(Results.deal("guess", "easy", World.NUMBER_30), 5, "30");

        World.Run run = world.run("compare Ola=" + other + " " + QUICK + " " + CAREFUL);

        assertThat(run.status()).isOne();
        assertThat(run.err()).endsWith("These are not of " + QUICK.substring(0, 14) + ": Ola.\n");
    }

    @Test
    void aChatOfSeveralRoundsShowsTheOneWithTheMostAndNamesTheOthers() throws IOException {
        String other = Results.code(Results.deal("guess", "easy", World.NUMBER_30), 5, "30");
        String chat = "Ola: %s\nBen: %s\nAla: %s\n".formatted(other, QUICK, CAREFUL);

        World.Run most = world.run("compare - --json", chat);
        World.Run chosen = world.run("compare - --json --code " + other.substring(0, 14), chat);

        assertThat(json(most).findValuesAsText("name")).containsExactly("Ben", "Ala");
        assertThat(most.err()).contains("Number Guessing · Easy, 1 result", "--code " + other.substring(0, 14));
        assertThat(json(chosen).findValuesAsText("name")).containsExactly("Ola");
        assertThat(world.run("compare - --code 2GE1-96G0-NYN1", chat).err())
                .isEqualTo("There is no result of the round 2GE1-96G0-NYN1.\n");
    }

    @Test
    void dayCodesGiveTheDailyThatIsNamedAndOtherwisePointToTheLeague() throws IOException {
        LocalDate date = LocalDate.of(2026, 12, 1);
        DayResult day = Results.randomDay(date, new SeededRandom(4));
        String code = world.session().dayCodes().encode(day);
        String daily = " --json --code " + world.session().codes().encode(Deal.daily(World.game("mastermind"), date));

        for (World.Run run :
                List.of(world.run("compare -" + daily, "Ola: " + code), world.run("compare Ola=" + code + daily))) {
            assertThat(json(run).at("/players/0/name").asText()).isEqualTo("Ola");
            assertThat(json(run).at("/players/0/moves").valueStream().map(JsonNode::asText))
                    .isEqualTo(day.rounds().get(1).moves());
        }
        for (String command : List.of("compare -", "compare " + code, "play " + code, "review " + code)) {
            World.Run run = world.run(command, "Ola: " + code);
            assertThat(run.status()).as(command).isNotZero();
            assertThat(run.err()).as(command).contains("hunch league add");
        }
    }

    @Test
    void anArgumentMayBeAWholeShareText() throws IOException {
        String signed = "Hunch · Mastermind · Classic\n2 guesses 🟨🟩 80%%\nOla: %s\nhunch play %s"
                .formatted(QUICK, QUICK.substring(0, 14));

        World.Run run = world.run(InputStream.nullInputStream(), "compare", "--json", signed, "Ben=" + signed);

        assertThat(json(run).findValuesAsText("name")).containsExactly("Ola", "Ben");
    }

    @Test
    void badInputIsRefusedWithItsReason() {
        assertThat(world.run("compare Ala=" + QUICK + "X").err())
                .startsWith("Ala: That result code is cut short or has a slip");
        assertThat(world.run("compare " + QUICK.substring(0, 14)).err()).startsWith("Player 1: That is a game code");
        assertThat(world.run("compare -", "hello").err()).startsWith("There is no result to compare.");
        assertThat(world.run("compare -", (QUICK + " ").repeat(201)).err()).startsWith("At most 200 people");
        assertThat(world.run("compare" + (" " + QUICK).repeat(201)).err()).startsWith("At most 200 people");
        assertThat(world.run("compare -", "x".repeat((16 << 20) + 1)).err()).contains("limit of 16 MiB");
        assertThat(world.run("compare -", (QUICK + "\n").repeat(200)).out()).contains("1. Player 200: 2 guesses");
    }

    @Test
    void aPuzzleIsWonByTimeAndHasNoCoach() throws IOException {
        Deal deal = Results.deal("puzzle", "4x6", 1);
        String answer =
                World.winningMove(Replay.start(deal.variant(), deal.seed()).state());
        String results = "A=%s B=%s C=%s"
                .formatted(
                        Results.code(deal, 5, "1111"), Results.code(deal, 90, answer), Results.code(deal, 60, answer));

        assertThat(world.run("compare " + results).out())
                .contains("1. C: solved in 1:00\n2. B: solved in 1:30\n3. A: lost\n");
        assertThat(json(world.run("compare --json " + results)).get("coach").isNull())
                .isTrue();
    }

    @Test
    void twoHomesSwapTheirShareTextsAndShowTheSameTable() {
        World friends = new World(world.folder().resolveSibling("friend"));
        world.run(PLAY, "1123\n2454\n3632\nn\n");
        String mine = world.run("share").out();
        assertThat(mine).endsWith("hunch play " + QUICK.substring(0, 14) + "\n");
        assertThat(world.session().chat(mine).orElseThrow().gameCodes()).containsExactly(CLASSIC);

        String there = friends.run(
                        new ByteArrayInputStream("1111\n3632\nn\n".getBytes(StandardCharsets.UTF_8)), "play", mine)
                .out();
        String here = world.run(
                        InputStream.nullInputStream(),
                        "play",
                        friends.run("share").out())
                .out();

        assertThat(there.substring(0, there.indexOf("Duel"))).doesNotContain("yellow blue white blue");
        assertThat(here).startsWith("Duel").contains("1. Friend: 2 guesses", "2. You: 3 guesses");
        assertThat(there)
                .contains(here.replace("You", "?").replace("Friend", "You").replace("?", "Friend"));
    }

    @Test
    void aDuelContinuesASavedRoundButAGameCodeStartsAfreshInPlainMode() {
        String gameCode = QUICK.substring(0, 14);
        world.run("play " + gameCode, "1122\n3344\n");

        assertThat(world.run("play " + gameCode).out())
                .contains("Guess 1 of 12")
                .doesNotContain("Guess 3");
        assertThat(world.run("play " + QUICK).out()).contains("Guess 3 of 12").doesNotContain("Guess 1 of");
    }

    @Test
    void theCoachPlaysTheSameSecretByItsOwnHints() {
        assertThat(world.run("guess --difficulty easy --seed " + World.NUMBER_30, "30\ncoach\nn\n")
                        .out())
                .containsSubsequence(
                        "You beat the coach!", "2. Coach: 7 attempts, accuracy 100%", "1. 50 (less)", "7. 30 (correct)")
                .contains("1. You: 1 attempt,");
    }
}

package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.Games;
import hunch.InAWorld;
import hunch.World;
import hunch.core.Setting;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CliTest extends InAWorld {
    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "chess ! \"chess\" is not understood",
                "guess --pegs 4 ! \"--pegs\" is not understood",
                "guess --difficulty ! --difficulty needs a value",
                "guess --difficulty classic ! Choose one of: easy, medium, hard.",
                "--lang de ! Choose one of: en, uz, pl.",
                "--theme pink dice ! dark, light, contrast, mono",
                "--seed 1.5 ! A seed is a whole number",
                "mastermind --pegs 7 ! from 2 to 6",
                "mastermind --colors 3 --no-repeats ! at least as many colours as pegs",
                "dice --dice 11 ! from 3 to 10",
                "daily chess ! guess, mastermind, dice",
                "play ! CODE is missing",
                "play 2GE1-96G0-NYN2 ! typing slip",
                "export ! FILE is missing",
                "export a b ! \"b\" is not understood",
                "scores --json --reset ! cannot be used together",
                "scores --json=maybe ! is not understood",
                "solve ! needs a game: mastermind, dice",
                "solve mastermind --clue 1122 ! 1122=1,0",
                "solve mastermind --clue 1122=3,2 ! cannot happen",
                "solve mastermind --secret 1127 ! not a colour",
                "solve mastermind --secret 1122 --all ! cannot be used together",
                "solve dice --showing 1,2,7 ! faces from 1 to 6",
                "solve dice --dice 4 --showing 1,2,3 ! --dice says 4",
                "dice --dice 2 --lang=PL ! Podaj liczbę całkowitą od 3 do 10."
            })
    void aWrongCallNamesItsCauseInTwoLines(String arguments, String cause) {
        World.Run run = world.run(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).hasLineCount(2).endsWith("--help\n");
    }

    @Test
    void sharedFlagsStandBeforeOrAfterTheCommand() {
        assertThat(world.run("--lang PL --seed -7 --ascii dice --dice 4"))
                .isEqualTo(world.run("dice --dice 4 --seed=-7 --ascii --lang pl --plain"));
        assertThat(world.run("--lang pl --ascii dice").out()).isEqualTo("Ile kostek chcesz rzucic?(3 - 10)\n");
    }

    @Test
    void theFlagsLanguageBeatsTheSettingsWhichBeatsTheLocales() {
        world.environment.put("LANG", "uz_UZ.UTF-8");
        assertThat(world.run("dice").out()).startsWith("Nechta");
        world.store().settings().set(Setting.LANGUAGE, "pl");
        assertThat(world.run("dice").out()).startsWith("Ile");
        assertThat(world.run("dice --lang en").out()).startsWith("How");
    }

    @ParameterizedTest
    @EnumSource
    void everyCommandHasHelpInEveryLanguage(Language language) {
        Translator words = Translator.of(language);
        for (String command : List.of(
                "guess",
                "mastermind",
                "dice",
                "daily",
                "play",
                "scores",
                "stats",
                "export",
                "import",
                "solve",
                "solve dice",
                "solve mastermind")) {
            World.Run run = world.run("--help " + command + " --lang " + language.code());
            assertThat(run.status()).isZero();
            assertThat(run.out())
                    .startsWith(words.say("cli.usage") + " hunch " + command)
                    .containsIgnoringWhitespaces(
                            words.say(Games.all().grammar().find(command).about()));
            assertThat(run.out().lines()).allMatch(line -> line.length() <= 80);
        }
        assertThat(world.run("help dice")).isEqualTo(world.run("dice --help"));
        assertThat(world.run("--version").out()).startsWith("Hunch ");
    }

    @Test
    void lookingCreatesNothing() {
        assertThat(world.run("scores --json").out()).isEqualToIgnoringWhitespace("{\"version\": 1, \"best\": {}}");
        assertThat(world.run("stats --json").out()).isEqualTo("{\"version\":1,\"stats\":{}}\n");
        Stream.of("", "scores", "stats", "daily", "guess --difficulty easy", "solve dice")
                .forEach(world::run);
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void scoresAndStatisticsArePrintedAsJson() throws IOException {
        world.run("daily guess", "50\n98\n");
        world.time.pass(Duration.ofMinutes(1));
        world.run("guess --difficulty easy", "1\nresign\n");
        assertThat(world.run("scores --json").out())
                .isEqualTo(Files.readString(world.folder().resolve("scores.json")))
                .contains("\"score\": 2");
        assertThat(world.run("stats --json").out())
                .isEqualTo(
                        "{\"version\":1,\"stats\":{\"guess\":{\"easy\":{\"played\":2,\"won\":1,\"streak\":0,\"longestStreak\":1,\"winsByScore\":{\"2\":1}}}}}\n");
        assertThat(world.run("stats --json --trend").out()).contains("\"costs\":[0.");
        assertThat(world.run("stats").out())
                .contains("2 rounds played, 1 won (50.0%).", "6  0  < par", "18 more rounds before a change can show.");
    }

    @Test
    void aResetAsksFirstAndKeepsABackup() {
        world.run("daily guess", "98\n");
        assertThat(world.run("scores --reset").out()).endsWith("Nothing was changed.\n");
        assertThat(world.history()).hasSize(1);
        assertThat(world.run("scores --reset", "y\n").out())
                .containsSubsequence(
                        "hunch import ",
                        world.folder().resolve("backup-2026-12-25").toString());
        assertThat(world.history()).isEmpty();
        assertThat(world.folder()).isDirectoryRecursivelyContaining("glob:**2026-12-25*/history.jsonl");
    }

    @Test
    void anExportMovesEverythingAndOverwritesNothingUnasked(@TempDir Path elsewhere) throws IOException {
        Path file = Files.writeString(elsewhere.resolve("all.json"), "mine");
        world.run("daily guess", "98\ny\nhint\n");
        assertThat(world.run("export " + file).status()).isEqualTo(1);
        assertThat(file).hasContent("mine");
        World other = new World(elsewhere.resolve("home"));
        assertThat(other.run("import " + file))
                .satisfies(run -> assertThat(run.err()).hasLineCount(1))
                .extracting(World.Run::status)
                .isEqualTo(1);

        assertThat(world.run("export " + file, "yes\n").status()).isZero();
        assertThat(other.run("import " + file).out()).startsWith("Added 1 finished round and 1 unfinished");
        assertThat(other.run("import " + file).out()).startsWith("Added 0 finished rounds and 0 unfinished");
        assertThat(other.run("scores --json")).isEqualTo(world.run("scores --json"));
    }

    @Test
    void aMistakeInTheSettingsIsNamedAndTheGameGoesOn() throws IOException {
        Files.createDirectories(world.folder());
        Files.writeString(
                world.folder().resolve("settings.json"), "{\"language\": \"PL\", \"theme\": \"\\u001b[2Jneon\"}");
        World.Run run = world.run("dice --dice 3");
        assertThat(run.err())
                .contains("theme", "neon", "dark, light, contrast, mono")
                .hasLineCount(1)
                .doesNotContain("\033");
        assertThat(run.out()).startsWith("Kostka 1");
    }
}

package hunch.plain;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypingTest extends InAWorld {
    private World.Run mastermind(String language, String input) {
        return world.run("mastermind --seed " + World.CODE_1234 + " --lang " + language, input);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFFmedium\r\n030\r\n", "  2  \n\n +30 \n", "02\r30\r", "MEDIUM\n30", "\t2\u00A0\n30\n"})
    void answersAreReadAsMeant(String input) {
        World.Run run = world.run("guess --seed " + World.NUMBER_30, input);
        assertThat(run.out()).contains("the Medium difficulty", "in 1 attempt.");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            quoteCharacter = '"',
            value = {
                "en ! 1234",
                "en ! 1 2 3 4",
                "en ! 1,2,3,4",
                "en ! 1, 2; 3-4.",
                "en ! RED Yellow green BLUE",
                "en ! r y g blu",
                "en ! red 2 3 blue",
                "en ! czerwony żółty zielony niebieski",
                "en ! czerwony zolty zielony niebieski",
                "en ! qizil sariq yashil koʻk",
                "uz ! qi s y ko'k",
                "uz ! qizil sariq yashil ko’k",
                "uz ! qizil sariq yashil ko`k",
                "uz ! red yellow green kok",
                "pl ! cze ż zi n",
                "pl ! CZERWONY ŻÓŁTY ZIELONY NIEBIESKI",
                "pl ! cze z\u0307o\u0301łty g blue"
            })
    void aGuessIsReadAsMeant(String language, String guess) {
        assertThat(mastermind(language, guess + "\n").err()).isEmpty();
        assertThat(world.history()).singleElement().extracting(Round::moves).isEqualTo(List.of("1234"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '!',
            value = {
                "en ! b r r r ! b: blue or black?",
                "uz ! q q q q ! q: qizil yoki qora?",
                "pl ! z z z z ! z: żółty czy zielony?",
                "en ! red red pink red ! \"pink\" is not a colour on this board. Use 1-6.",
                "en ! 1127 ! \"7\" is not a colour on this board. Use 1-6.",
                "en ! red red ! A guess needs 4 pegs; this one has 2."
            })
    void aBadGuessIsRefusedAndCostsNothing(String language, String guess, String refusal) {
        assertThat(mastermind(language, guess + "\n1234\n").err()).isEqualTo(refusal + "\n");
        assertThat(world.history().get(0).moves()).containsExactly("1234");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "en, y, 2",
                "en, YES, 2",
                "en, No, 1",
                "pl, t, 2",
                "pl, tak, 2",
                "pl, y, 2",
                "pl, nie, 1",
                "uz, y, 1",
                "uz, yes, 2",
                "uz, h, 2",
                "uz, yo'q, 1",
                "uz, yoq, 1",
                "uz, n, 1"
            })
    void yesAndNoFollowTheChosenLanguage(String language, String answer, int rounds) {
        assertThat(world.run("dice --dice 3 --lang " + language, answer + "\n").err())
                .isEmpty();
        assertThat(world.history()).hasSize(rounds);
    }

    @ParameterizedTest
    @CsvSource({
        "en, hint, help, quit",
        "pl, HINT, Help, QUIT",
        "pl, podpowiedz, pomoc, koniec",
        "uz, maslahat, yordam, chiqish"
    })
    void commandsWorkInEnglishAndInTheChosenLanguage(String language, String hint, String help, String quit) {
        Translator words = Translator.of(Language.of(language).orElseThrow());
        World.Run run = world.run("guess --lang " + language, String.join("\n", hint, help, "1", hint, quit, "50", ""));
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains(words.say("plain.hint.none"), words.say("plain.help.commands"));
        assertThat(world.session().rounds().saves())
                .singleElement()
                .extracting(Round::moves)
                .isEqualTo(List.of(Moves.HINT));
    }

    @Test
    void aLineIsRefusedFromItsThousandAndFirstCharacter() {
        assertThat(mastermind("en", " ".repeat(997) + "1234\n").err())
                .isEqualTo("That line is too long. The limit is 1000 characters.\n");
        assertThat(mastermind("en", " ".repeat(996) + "1234\n").out()).contains("Congratulations");
    }

    @Test
    void typedControlCharactersAreNotEchoed() {
        assertThat(world.run("guess --difficulty easy", "\033[31m5\007\n").err())
                .startsWith("\"?[31m5?\" is not a number.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "guess",
                "mastermind",
                "dice",
                "dice --hold",
                "daily",
                "guess --codebreaker",
                "mastermind --codebreaker"
            })
    void arbitraryBytesNeverCrashOrReachTheOutputAsControlCodes(String command) {
        List<String> pieces = List.of(
                "\n",
                "\n",
                "\n",
                "\r",
                " ",
                "1",
                "2",
                "3",
                "5",
                "0",
                "1122\n",
                "y\n",
                "hint\n",
                "review\n",
                "retry ",
                "share\n",
                "resign\n",
                "all\n",
                "red ",
                "'",
                "<\n",
                "secret ");
        Random random = new Random(command.length());
        for (Language language : Language.values()) {
            ByteArrayOutputStream input = new ByteArrayOutputStream();
            for (int i = 0; i < 1500; i++) {
                input.writeBytes(
                        random.nextInt(8) == 0
                                ? new byte[] {(byte) random.nextInt(256)}
                                : pieces.get(random.nextInt(pieces.size())).getBytes(StandardCharsets.UTF_8));
            }
            World.Run run = world.run(
                    new ByteArrayInputStream(input.toByteArray()),
                    (command + " --lang " + language.code()).strip().split(" "));
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out() + run.err()).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\n]]");
        }
    }
}

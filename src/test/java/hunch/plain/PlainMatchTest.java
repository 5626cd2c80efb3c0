package hunch.plain;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.text.friends.MatchWording;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainMatchTest extends InAWorld {
    @Test
    void aChallengePrintsOneLineThatPlayOpens() {
        String line = world.run("challenge mastermind --secret green,black,green,yellow")
                .out();
        assertThat(line.lines()).hasSize(1);
        assertThat(world.run(new ByteArrayInputStream("3632\n".getBytes(StandardCharsets.UTF_8)), "play", line)
                        .out())
                .contains("in 1 guess.", "A friend's challenge sets no best score.");
        assertThat(world.run("challenge dice --hold --json").out()).matches("\\{\"code\":\"[0-9A-Z-]{14}\"}\n");
    }

    @ParameterizedTest
    @CsvSource({
        "challenge mastermind --no-repeats --secret 1122, twice",
        "challenge guess --secret 101, out of range",
        "challenge dice --secret 1, not understood",
        "challenge, needs a game",
        "match dice --players 7, from 2 to 6",
        "match guess --rounds 0, from 1 to 10"
    })
    void whatTheBoardDoesNotAllowIsRefusedWithTheReason(String call, String reason) {
        assertThat(world.run(call).status()).isEqualTo(2);
        assertThat(world.run(call).err()).contains(reason);
    }

    @Test
    void aMatchIsPlayedToItsTableAndReviewed() {
        World.Run run = world.run(
                "match mastermind", "2\nAla\033[2J\n\n1234\nhint\n1122\n1234\nred gren\n5566\n5566\nreview 1\nn\n");
        assertThat(run.out())
                .containsSubsequence(
                        "Ala?[2J, type a secret for Player 2",
                        "1. Ala?[2J: 1 guess",
                        "2. Player 2: 2 guesses",
                        "Winner: Ala?[2J.",
                        "Player 2 (2 guesses)",
                        "Par is 4.34")
                .doesNotContain("\033");
        assertThat(run.err())
                .contains("no hints in a match", "not allowed here. Type 4 of these")
                .doesNotContain("gren");
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void diceAskOnlyForTheHolds() {
        World.Run run = world.run("match dice --players 3", "all\n".repeat(15) + "n\n");
        assertThat(run.out())
                .containsSubsequence(
                        "Player 1",
                        "Turn 1 of 5",
                        "Player 2",
                        "Turn 1 of 5",
                        "Player 3",
                        "Turn 5 ends",
                        "accuracy",
                        "Rematch?");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void leavingAMatchThatIsUnderWayAsksFirst() {
        String out = world.run("match guess --players 2", "7\n50\nquit\nn\n7\nquit\ny\n")
                .out();
        assertThat(out)
                .containsSubsequence("Leave it?", "Congratulations", "Leave it?")
                .endsWith("(y/n)\n");
    }

    @Test
    void theMenuOffersBothByName() {
        String out =
                world.run("", "challenge\n1\n3\n42\nmatch\ndice\n3\n1\n2\n\n\n").out();
        assertThat(out)
                .containsSubsequence(
                        "11. Quit\nOr by name: ", "Number Guessing · Hard", "hunch play ", "3 dice, hold mode");
    }

    @Test
    void aLongNameIsCutAtAWholeCharacter() {
        assertThat(MatchWording.cleanName("  a\tb " + "😀".repeat(30))).isEqualTo("a b " + "😀".repeat(10));
    }
}

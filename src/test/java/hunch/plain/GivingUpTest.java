package hunch.plain;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GivingUpTest extends InAWorld {
    @Test
    void theQuestionAboutASavedRoundSaysWhatANoCosts() {
        world.run("mastermind --difficulty hard", "11223\n");
        assertThat(world.run("mastermind").out())
                .contains("If you say no: The round counts as a loss. Continue it? (y/n)");
    }

    @Test
    void aDeclinedDailyWaits() {
        world.run("daily mastermind", "1122\n");
        assertThat(world.run("mastermind", "n\n").out()).contains("The round is kept for later.");
        assertThat(world.history()).isEmpty();
        assertThat(world.session().rounds().saves()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"resign\n", "hint\nresign\n"})
    void aRoundGivenUpBeforeAMoveShowsItsSecretAndIsNotStored(String typed) {
        assertThat(world.run("guess --difficulty easy", typed).out())
                .containsSubsequence("The number was ", "does not count");
        assertThat(world.history()).isEmpty();
        assertThat(world.session().rounds().saves()).isEmpty();
    }

    @Test
    void aDailyCannotBeGivenUpBeforeAMove() {
        World.Run run = world.run("daily guess", "resign\nhint\nresign\n");
        assertThat(run.err().lines()).hasSize(2).allMatch(line -> line.startsWith("Make a move before you give up"));
        assertThat(run.out()).doesNotContain("98");
        assertThat(world.session().dailies().finished().isEmpty()).isTrue();
    }

    @Test
    void aVariantChosenFromTheMenuContinuesItsSavedRound() {
        world.run("guess --difficulty easy", "1\n");
        world.run("daily guess", "50\n");
        assertThat(world.run("", "1\nn\neasy\n").out()).contains("greater than 1.");
        assertThat(world.session().rounds().saves()).hasSize(2);
    }

    @Test
    void aRoundWithNoMoveHasNothingToRetry() {
        assertThat(world.run("mastermind", "resign\nretry\n").err()).contains("nothing to retry");
    }

    @ParameterizedTest
    @CsvSource({"guess --difficulty hard, 1, The number was", "mastermind, 1122, The code was"})
    void theSecretComesBeforeTheTime(String command, String move, String secret) {
        assertThat(world.run(command + " --seed 1", move + "\nresign\n").out()).containsSubsequence(secret, "Time: ");
    }
}

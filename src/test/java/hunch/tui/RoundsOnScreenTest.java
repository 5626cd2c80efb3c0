package hunch.tui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.play.Request;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RoundsOnScreenTest extends InAWorld {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    @Test
    void anIdleMenuNeverWakesAndWritesNothing() {
        Player player = Player.atMenu(world);
        player.takeWritten();
        assertThat(player.loop.millisToWait()).isEqualTo(Long.MAX_VALUE);
        assertThat(player.waitFor(MINUTE).takeWritten()).isEmpty();
    }

    @Test
    void theTimerWakesOnTheSecondAndATickIsSmall() {
        Player player = Player.at(world, "guess", "easy").waitFor(Duration.ofMillis(59_250));
        assertThat(player.loop.millisToWait()).isEqualTo(750);
        player.takeWritten();
        assertThat(player.waitFor(Duration.ofMillis(750)).sees("1:00").takeWritten())
                .hasSizeBetween(1, 199);
    }

    @Test
    void theTimerStopsUnderHelpADialogTheMenuAndCtrlZ() {
        Player player =
                Player.at(world, "mastermind", "classic").press("1122 Enter").waitFor(Duration.ofSeconds(5));
        player.press("?")
                .waitFor(MINUTE)
                .press("Esc n")
                .waitFor(MINUTE)
                .press("Esc Esc")
                .waitFor(MINUTE)
                .press("Enter");
        player.device.whileSuspended = () -> world.time.pass(MINUTE);
        player.send("\032")
                .sees("0:05", "Guess 2 of 12")
                .doesNotSee("$ fg")
                .waitFor(Duration.ofSeconds(1))
                .sees("0:06");
    }

    @Test
    void quittingKeepsTheRoundAndTheMenuOffersItFirst() {
        Player.at(world, "mastermind", "hard")
                .press("11223 Enter h")
                .waitFor(Duration.ofSeconds(42))
                .press("q");
        Player.atMenu(world)
                .sees("▸ Continue", "Mastermind · Hard, guess 2")
                .press("Enter")
                .sees("0:42", "still fit", "Guess 2 of 12");
    }

    @Test
    void choosingTheSameVariantInTheMenuContinuesItsRound() {
        Player.atMenu(world)
                .press("Enter 50 Enter Esc Down")
                .sees("Enter continues your round")
                .press("Enter")
                .sees("Guess 2 of 10");
    }

    @Test
    void aNewRoundAsksFirstOnlyWhenThereAreMoves() {
        Player player = Player.at(world, "guess", "easy").press("n").doesNotSee("Start a new round?");
        player.press("h 1 Enter n")
                .sees("counts as a loss")
                .press("Enter")
                .sees("Guess 1 of 10")
                .doesNotSee("It is");
        assertThat(world.history()).singleElement().matches(Round::givenUp);
    }

    @Test
    void theScreenDoesNotWaitForTheCoachAndDropsAStaleHint() {
        Player player = Player.at(world, "mastermind", "classic", World.CODE_1234);
        player.coachIsStuck = true;
        player.press("h").sees("Thinking...").press("5656 Enter").sees("0 black, 0 white");
        player.coachIsStuck = false;
        player.settle().doesNotSee("still fit", "Thinking...");
    }

    @Test
    void leavingAReviewCancelsItsWork() {
        Player player =
                Player.at(world, "mastermind", "classic", World.CODE_1234).press("1234 Enter");
        player.coachIsStuck = true;
        player.press("r").sees("The coach is thinking").press("Esc").sees("Play again?");
        assertThat(player.jobs).singleElement().matches(job -> ((Future<?>) job).isCancelled());
    }

    @Test
    void aRetryStartsAtTheCostliestMove() {
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("50 Enter 70 Enter 30 Enter r")
                .sees("Move 2: 70")
                .press("Enter")
                .sees("retry", "less than 50.", "Guess 2 of 10")
                .doesNotSee("70");
    }

    @Test
    void theHistoryOpensAPastRoundInTheReview() {
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("50 Enter 30 Enter Esc")
                .open("menu.history")
                .press("Enter")
                .sees("you took 2.");
    }

    @Test
    void sharingCopiesTheTextThatItShows() {
        Player player = Scene.GUESS_LOST.stage(world).press("s").sees("v ^ v", "hunch play ");
        Matcher copied = Pattern.compile("\033]52;c;([^\007]+)\007").matcher(player.takeWritten());
        assertThat(copied.find()).isTrue();
        player.sees(new String(Base64.getDecoder().decode(copied.group(1)), StandardCharsets.UTF_8).split("\n"));
    }

    @Test
    void diceTumbleUntilAKeyAndAResetBringsBackTheQuestionMarks() {
        Player player = Player.at(world, "dice", "5", World.DICE_15225)
                .sees("│   ?   │")
                .press("Space")
                .doesNotSee("14  (")
                .press("x");
        player.sees("This throw: 14  (2+2, 5+5)", "Total: 14 in 1 throw", "╔═══════╗")
                .press("Del")
                .sees("│   ?   │", "Total: 0 in 0 throws");
        world.store().set(Setting.ANIMATION, "off");
        Player.at(world, "dice", "5", World.DICE_15225).press("Space").sees("Total: 14");
    }

    @Test
    void aHoldHintStarsItsDice() {
        Player.at(world, "dice", "5-hold", World.DICE_15225)
                .press("Space h")
                .sees("hold 5-5", "★2", "★5")
                .doesNotSee("★1", "★3", "★4");
    }

    @Test
    void theHeaderDoesNotGiveAThrowAway() {
        Player.at(world, "dice", "10")
                .press("Space")
                .doesNotSee("best")
                .waitFor(MINUTE)
                .sees("best: ");
    }

    @Test
    void theRunningTotalLastsTheSitting() {
        Player.at(world, "dice", "5", World.DICE_15225)
                .press("Space Esc Down Down Enter")
                .sees("Total: 14 in 1 throw")
                .press("Right")
                .sees("6 dice", "Total: 0");
    }

    @Test
    void aSeedGivesTheSameRoundsAsInPlainMode() {
        Player.at(world, "dice", "4", 11).press("Space Space Space");
        world.run("dice --dice 4 --seed 11", "y\ny\n");
        List<Deal> deals = world.history().stream().map(Round::deal).toList();
        assertThat(deals.subList(0, 3)).isEqualTo(deals.subList(3, 6));
    }

    @Test
    void settingsChangeAtOnceAndAreKeptWithTheLastVariant() {
        Player.atMenu(world)
                .press("Right Right Enter 50 Enter Esc")
                .open("menu.settings")
                .press("Left")
                .sees("Ustawienia");
        Player.atMenu(world).sees("Zgadnij liczbę", "Trudny");
    }

    @Test
    void aDamagedFileIsAnnouncedOnceAndAsText() throws IOException {
        Files.createDirectories(world.folder());
        Files.writeString(world.folder().resolve("settings.json"), "{\"theme\": \"\\u001b]0;x\\u0007漢😀\"}");
        Player player = Player.atMenu(world)
                .sees("Please note", "theme")
                .press("Enter Enter")
                .sees("Guess 1 of 10")
                .press("Esc")
                .doesNotSee("Please note");
        assertThat(player.takeWritten()).doesNotContain("\033]", "\007", "漢");
    }

    @Test
    void aWrongAnswerToTheComputerIsFoundAndCorrected() {
        Player player = new Player(world, new Request.RolesSwapped("guess", "easy"), OptionalLong.empty());
        player.press("Down Enter" + " Up Enter".repeat(6))
                .sees("contradict")
                .press("75 Enter")
                .sees("Answer 1, to 50, should have been \"greater\"");
        player.press("Enter Enter")
                .sees("My guess 8", "75")
                .press("Enter")
                .sees("Found it in 8 guesses!", "Play again?   Enter new round   Esc menu   q quit");
    }
}

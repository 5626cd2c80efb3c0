package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextCharacter;
import hunch.InAWorld;
import hunch.World;
import hunch.ui.style.Ink;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the event loop and the shared screens do for every game. */
class WindowsTest extends InAWorld {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private Player mastermind() {
        return Player.at(world, "mastermind", "classic", World.CODE_1234);
    }

    @Test
    void anIdleMenuNeverWakesAndWritesNothing() {
        Player player = Player.atMenu(world);
        player.takeWritten();

        assertThat(player.millisToWait()).isEqualTo(Long.MAX_VALUE);
        assertThat(player.waitFor(MINUTE).takeWritten()).isEmpty();
    }

    @Test
    void theTimerWakesOnTheSecondAndATickIsSmall() {
        Player player = mastermind().waitFor(Duration.ofMillis(59_250));
        assertThat(player.millisToWait()).isEqualTo(750);
        player.takeWritten();

        assertThat(player.waitFor(Duration.ofMillis(750)).sees("1:00").takeWritten())
                .hasSizeBetween(1, 199);
    }

    @Test
    void aResultFallsQuietOnceItsAnimationIsOver() {
        Player player = mastermind().press("1234 Enter");

        assertThat(player.millisToWait()).isEqualTo(Animation.FRAME_MILLIS);
        assertThat(player.rest().millisToWait()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void theTimerStopsUnderHelpADialogTheMenuAndCtrlZ() {
        Player player = mastermind().press("1122 Enter").waitFor(Duration.ofSeconds(5));
        player.press("?")
                .waitFor(MINUTE)
                .press("Enter n")
                .waitFor(MINUTE)
                .press("Enter Esc")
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
    void quittingKeepsTheRoundAndTheMenuShowsItsBoard() {
        Player.at(world, "mastermind", "hard")
                .press("11728 Enter F3")
                .waitFor(Duration.ofSeconds(42))
                .press("q");

        Player.atMenu(world)
                .sees("▸ Continue", "Mastermind · Hard, guess 2")
                .seesIn(Ink.ORANGE, "7 ▌")
                .press("Enter")
                .sees("0:42", "still fit", "Guess 2 of 12");
    }

    @Test
    void theMenuMovesByArrowsLettersTabAndWheel() {
        Player.atMenu(world)
                .hasFocusIn("Menu")
                .press("j")
                .sees("▸ Number Guessing")
                .press("k Up")
                .sees("▸ Quit")
                .press("Tab Tab")
                .sees("▸ Number Guessing")
                .wheel("Mastermind", 1)
                .click("Classic")
                .sees("◂ Hard ▸")
                .click("▸ Mastermind")
                .sees("Mastermind · Hard", "Guess 1 of 12");
    }

    @ParameterizedTest
    @CsvSource({"h, n, q", "H, N, Q", "р, т, й", "Р, Т, Й", "F3, F2, '\003'"})
    void shortcutsWorkInEitherCaseOnCyrillicAndAsFunctionKeys(String hint, String giveUp, String quit) {
        Player player = mastermind()
                .press("1122 Enter " + hint + " " + hint)
                .sees("still fit")
                .press(giveUp)
                .sees("Give this round up?");

        assertThat(player.press("Esc " + quit).running()).isFalse();
    }

    @Test
    void aLoneEscAnswersAfterThirtyMilliseconds() {
        Player player = mastermind().send("\033").sees("Guess 1 of 12");

        assertThat(player.millisToWait()).isEqualTo(30);
        player.waitFor(Duration.ofMillis(30)).sees("Quit");
    }

    @Test
    void theKeyBarShowsWhatWorksNowAndTheHelpHasTheRest() {
        mastermind()
                .sees("1-6 colour")
                .doesNotSee("s share", "erase")
                .press("?")
                .sees("erase", "F3")
                .press("? 1234 Enter")
                .sees("s share")
                .doesNotSee("1-6");
    }

    @Test
    void aDialogDimsWhatIsBehindIt() {
        Player player = mastermind().press("1122 Enter");
        TerminalPosition peg = player.find("1▌ red");
        TextCharacter bright = player.cell(peg.getColumn(), peg.getRow());

        TextCharacter behind = player.press("n").cell(peg.getColumn(), peg.getRow());

        assertThat(behind.getCharacterString()).isEqualTo("1");
        assertThat(Contrast.ratio(behind.getForegroundColor(), behind.getBackgroundColor()))
                .isLessThan(3);
        assertThat(player.press("Esc").cell(peg.getColumn(), peg.getRow())).isEqualTo(bright);
    }

    @Test
    void keysNeverWaitForTheCoach() {
        Player player = mastermind()
                .holdJobs(true)
                .press("F3")
                .sees("Thinking")
                .press("5656 Enter")
                .sees("0 black, 0 white");

        player.holdJobs(false).doesNotSee("Thinking").reads("Earlier, at guess 1: 1296");
    }

    @Test
    void closingAWindowCancelsItsWork() {
        Player player = mastermind().holdJobs(true).press("F3");
        Future<?> hint = (Future<?>) player.jobs.element();

        player.press("Esc");

        assertThat(hint.isCancelled()).isTrue();
    }

    @Test
    void sharingCopiesTheTextThatItShows() {
        Player player = mastermind().press("1122 Enter 1234 Enter s Enter").sees("2 guesses", "hunch play ");
        Matcher copied = Pattern.compile("\033]52;c;([^\007]+)\007").matcher(player.takeWritten());

        assertThat(copied.find()).isTrue();
        player.sees(new String(Base64.getDecoder().decode(copied.group(1)), StandardCharsets.UTF_8).split("\n", -1));
    }

    @Test
    void aDamagedFileIsAnnouncedOnceAndAsText() throws IOException {
        Files.createDirectories(world.folder());
        Files.writeString(world.folder().resolve("settings.json"), "{\"theme\": \"\\u001b]0;x\\u0007漢😀\"}");

        Player player = Player.atMenu(world)
                .sees("Please note", "theme")
                .press("Enter Down Down Enter")
                .sees("Guess 1 of 12")
                .press("Esc")
                .doesNotSee("Please note");

        assertThat(player.takeWritten()).doesNotContain("\033]", "\007", "漢");
    }
}

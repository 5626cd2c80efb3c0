package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Setting;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.round.Ladder;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.ui.style.Ink;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ProgressScreensTest extends InAWorld {
    private Player veteran() {
        return Player.atMenu(Veteran.in(world));
    }

    @Test
    void progressOpensOnTheAverageLuckAsideBesidePar() {
        // One guess of this round was wasted, and the others were the best.
        Player.atDaily(world, "guess")
                .press("50 Enter 40 Enter 75 Enter 88 Enter 94 Enter 97 Enter 99 Enter 98 Enter")
                .rest()
                .press("Esc")
                .open("menu.progress")
                .reads("Luck aside: 6.80 guesses; par is 5.80.", "guessing outside the range")
                .sees("8 attempts")
                .press("d")
                .reads("in one of your own rounds");
    }

    @Test
    void elevenRoundsAreTooFewForAClaimOfChange() {
        veteran().open("menu.progress").press("Home").reads("9 more rounds before a change can show.");
    }

    @Test
    void aLostRoundOnHardGivesTheOdds() {
        Player.at(world, "guess", "hard", World.NUMBER_30)
                .press("50 Enter 25 Enter 37 Enter")
                .rest()
                .reads("Mostly luck: even perfect play wins only 7%.")
                .doesNotSee("You lost");
    }

    @Test
    void aCustomBoardIsListedOnceItHasABest() {
        Player.atMenu(world).open("menu.progress").doesNotSee("4×5");
        veteran().open("menu.progress").sees("4×5").seesIn(Ink.GOOD, "3 attempts");
    }

    @Test
    void puzzlesAreListedByLevelEvenWhereTwoLevelsShareABoard() {
        PlaySession session = world.session();
        Ladder ladder = session.rounds().ladder(World.game("puzzle")).orElseThrow();
        World.win(session, ladder.fresh(7).with(List.of(), 70_000, Optional.empty()));
        World.win(session, ladder.fresh(6).with(List.of(), 45_000, Optional.empty()));
        World.win(session, session.dailies().today(World.game("puzzle")));

        Player player = Player.atMenu(world).open("menu.progress").sees("Puzzle · Level 6", "Daily 4×6");
        assertThat(player.screen()).containsPattern("Level 6 +0:45").containsPattern("Level 7 +1:10");
        player.press("Down Enter").doesNotSee("Best scores").sees("Level 7");
    }

    @Test
    void keysDoNotWaitForTheFigures() {
        veteran()
                .open("menu.progress")
                .holdJobs(true)
                .press("End Right")
                .doesNotSee("par is")
                .holdJobs(false)
                .sees("3 rounds played", "par is 88.33");
    }

    @Test
    void emptyListsSayHowToFillThem() {
        Player.atMenu(world)
                .open("menu.progress")
                .sees("Finish a round")
                .press("Left")
                .sees("Play one to its end");
    }

    @Test
    void theHistoryFoldsARunOfThrowsAndFiltersByGame() {
        Player player =
                Scene.named("history").stage(world).hasFocusIn("All").sees("2026-12-24 21:32", "6 rounds, average");

        player.press("Down Enter").doesNotSee("6 rounds").sees("2026-12-24 21:30", "3 of 21");
        player.press("g g").hasFocusIn("Mastermind").sees("1 of 1").doesNotSee("attempts");
    }

    @Test
    void theHistoryOpensARoundInTheReview() {
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("50 Enter 30 Enter Esc")
                .open("menu.progress")
                .click("History")
                .press("Enter")
                .sees("Review");
    }

    @Test
    void todayStartsOnTheFirstDailyThatIsOpen() {
        veteran()
                .open("menu.today")
                .sees("Streak: 7 days", "▸ ○ Mastermind")
                .press("Enter")
                .sees("Mastermind · Classic · daily");
    }

    @Test
    void enterAloneLeadsThroughTheDayToItsCardAndSharesIt() {
        Player player = ProgressScenes.dayDone(world)
                .sees("▸ Share this card", "Today's drills", "The next day begins in 11 h")
                .seesIn(Ink.RED, "x▌");
        player.takeWritten();

        Matcher copied = Pattern.compile("\033]52;c;([^\007]+)\007")
                .matcher(player.press("Enter Ola Enter").takeWritten());

        assertThat(copied.find()).isTrue();
        assertThat(new String(Base64.getDecoder().decode(copied.group(1)), StandardCharsets.UTF_8) + "\n")
                .startsWith("Hunch 2026-12-25 · 1 day\nNumber Guessing 6 🟩❌")
                .containsPattern("Puzzle 1:42\nOla: DAY-\\w+\n$")
                .isEqualTo(world.run("daily --share").out());
    }

    @Test
    void aStreakThatEndedIsShownWithItsLength() {
        Veteran.in(world).time.set("2026-12-29T12:00+01:00");

        Player.at(world, new Destination.ShowToday())
                .reads("Your streak of 7 days ended on 2026-12-25.")
                .press("s")
                .sees("No daily of 2026-12-29 is finished");
    }

    @Test
    void aPastDayIsReviewedOrPlayedAsPractice() {
        Player player = veteran()
                .open("menu.today")
                .press("c")
                .click(" 16 ")
                .sees("2026-12-16")
                .seesIn(Ink.GOOD, "110 points");

        player.press("Up r").sees("Review").press("Esc Down Enter").sees("Mastermind · Classic · practice");
    }

    @Test
    void theCalendarGoesBackByMonthsAndNeverPastToday() {
        Player.at(world, new Destination.ShowToday())
                .press("Right")
                .sees("2026-12-26 is still to come")
                .press("PgUp")
                .sees("November 2026", "2026-11-25")
                .press("t")
                .sees("2026-12-25");
    }

    @Test
    void theDailiesTurnOverAtMidnight() {
        world.time.set("2026-12-31T23:59:30+01:00");
        Player player = Player.at(world, new Destination.ShowToday());

        assertThat(player.millisToWait()).isBetween(30_000L, 30_001L);
        player.waitFor(Duration.ofSeconds(31))
                .press("c")
                .sees("2027-01-01", "January 2027")
                .press("Enter")
                .sees("· daily");
    }

    @Test
    void aSettingChangesAtOnceAndIsKept() {
        Player.atMenu(world).open("menu.settings").click("Polski").sees("Ustawienia");
        Player.atMenu(world).sees("Zgadnij liczbę");
    }

    @Test
    void everySettingHasItsWordsInEveryLanguage() {
        for (Language language : Language.values()) {
            Player player =
                    Player.atMenu(world).set(Setting.LANGUAGE, language.code()).open("menu.settings");
            for (Setting setting : Setting.values()) {
                player.sees("─ " + Translator.of(language).say("setting." + setting.key()))
                        .seesNothingCut()
                        .press("Down");
            }
        }
    }

    @Test
    void aCodeIsFoundInAPasteAndWaitsForEnter() {
        Player player = Player.atMenu(world)
                .open("menu.friends")
                .press("m")
                .open("menu.code")
                .paste("quit")
                .sees("has 12 letters");

        player.paste("Hunch · Dice\nhunch play x14k-6j1j-pq4p\n").sees("X14K-6J1J-PQ4P", "✓ Dice");
        player.press("Enter").sees("5 dice, hold mode · a friend's challenge");
    }

    @Test
    void aMistypedCodeIsRefusedAndItsLettersAreNoShortcuts() {
        Player.atMenu(world)
                .open("menu.friends")
                .press("m")
                .open("menu.code")
                .press("x14k6j1jqq4p")
                .sees("typing slip")
                .seesIn(Ink.BAD, "That code");
    }
}

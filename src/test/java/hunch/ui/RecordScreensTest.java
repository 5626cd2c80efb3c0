package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Setting;
import hunch.play.Request;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.ui.style.Ink;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecordScreensTest extends InAWorld {
    private Player veteran() {
        return Player.atMenu(Veteran.in(world));
    }

    @Test
    void anUnplayedVariantIsSomethingToAimFor() {
        Player player = Player.atMenu(world).open("menu.scores").hasFocusIn("Best scores");

        player.sees("Classic", "yours to set", "Best play averages 5.80.")
                .press("Down")
                .sees("wins 31.0%");
        player.press("Enter").sees("Guess 1 of 5");
    }

    @Test
    void aCustomBoardIsListedOnceItHasABest() {
        Player.atMenu(world).open("menu.scores").doesNotSee("4×5");
        veteran().open("menu.scores").sees("4×5").seesIn(Ink.GOOD, "3 attempts");
    }

    @Test
    void theFiguresComeBeforeTheCharts() {
        Player player = veteran().open("menu.stats").holdJobs(true).press("Up");

        player.sees("3 rounds played").doesNotSee("par is").holdJobs(false).sees("par is 88.33", "Form: 100%");
    }

    @Test
    void emptyListsSayHowToFillThem() {
        Player.atMenu(world)
                .open("menu.stats")
                .sees("Finish a round")
                .press("Enter")
                .sees("Play one to its end");
    }

    @Test
    void theHistoryFoldsARunOfThrowsAndFiltersByGame() {
        Player player =
                Scene.named("history").stage(world).hasFocusIn("History").sees("2026-12-24 21:32", "6 rounds, average");

        player.press("Down Enter").doesNotSee("6 rounds").sees("2026-12-24 21:30", "3 of 21");
        player.click("Mastermind")
                .seesIn(Ink.BUTTON, "▸ Mastermind")
                .sees("1 of 1")
                .doesNotSee("attempts");
    }

    @Test
    void theHistoryOpensARoundInTheReview() {
        Player.at(world, "guess", "easy", World.NUMBER_30)
                .press("50 Enter 30 Enter Esc")
                .open("menu.history")
                .press("Enter")
                .sees("Review");
    }

    @Test
    void theDailiesStartOnTheFirstThatIsOpen() {
        veteran()
                .open("menu.daily")
                .sees("December 2026", "Daily streak: 7 days")
                .seesIn(Ink.BUTTON, "▸25◂")
                .press("Enter")
                .sees("Mastermind · Classic · daily");
    }

    @Test
    void aPastDayIsReviewedOrPlayedAsPractice() {
        Player player = veteran()
                .open("menu.daily")
                .click(" 16 ")
                .sees("Puzzles of 2026-12-16")
                .seesIn(Ink.GOOD, "110 points");

        player.press("Up r").sees("Review").press("Esc Down Enter").sees("Mastermind · Classic · practice");
    }

    @Test
    void theCalendarGoesBackByMonthsAndNeverPastToday() {
        Player.at(world, new Request.Daily(Optional.empty()))
                .press("Right")
                .sees("2026-12-25")
                .press("PgUp")
                .sees("November 2026", "2026-11-25")
                .press("t")
                .sees("2026-12-25");
    }

    @Test
    void theDailiesTurnOverAtMidnight() {
        world.time.set("2026-12-31T23:59:30+01:00");
        Player player = Player.at(world, new Request.Daily(Optional.empty()));

        assertThat(player.millisToWait()).isBetween(30_000L, 30_001L);
        player.waitFor(Duration.ofSeconds(31))
                .sees("Puzzles of 2027-01-01", "January 2027")
                .press("Enter")
                .sees("· daily");
    }

    @Test
    void aSettingChangesAtOnceAndIsKept() {
        Player.atMenu(world)
                .open("menu.settings")
                .hasFocusIn("Settings")
                .click("Polski")
                .sees("Ustawienia");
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
        Player player = Player.atMenu(world).open("menu.code").paste("quit").sees("has 12 letters");

        player.paste("Hunch · Dice\nhunch play x14k-6j1j-pq4p\n")
                .sees("X14K-6J1J-PQ4P", "✓ Dice")
                .seesIn(Ink.GREEN, "X");
        player.press("Enter").sees("5 dice, hold mode · practice");
    }

    @Test
    void aMistypedCodeIsRefusedAndItsLettersAreNoShortcuts() {
        Player.atMenu(world)
                .open("menu.code")
                .press("x14k6j1jqq4p")
                .sees("typing slip")
                .seesIn(Ink.BLUE, "X");
    }
}

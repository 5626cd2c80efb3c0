package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import org.junit.jupiter.api.Test;

class SharingOnScreenTest extends InAWorld {
    private static final String QUESTION = "Friends see this name";
    private static final String PRINTED = "select the text above";

    private Player won() {
        return Player.at(world, "mastermind", "classic", World.CODE_1234).press("1122 Enter 1234 Enter");
    }

    @Test
    void theNameIsAskedOnceAndSignsTheText() {
        won().press("s")
                .sees(QUESTION)
                .press("Ola Enter")
                .sees("Ola: ", PRINTED)
                .press("x s")
                .sees("Ola: ", PRINTED);

        assertThat(world.session().settings().name()).isEqualTo("Ola");
    }

    @Test
    void anEmptyNameIsNotAskedAgainButLeavingTheQuestionSharesNothing() {
        Player player = won().press("s Esc").doesNotSee(PRINTED).press("s").sees(QUESTION);

        player.press("Enter").sees(PRINTED).press("x s").sees(PRINTED);
        assertThat(world.session().settings().isNameSettled()).isTrue();
    }

    @Test
    void theTextStaysThroughAClickAndAResizeUntilAKeyWhichDoesNothingElse() {
        world.session().settings().changeName("Ola");
        Player player = won().press("s").click(3, 3).resize(100, 30).sees(PRINTED);

        player.press("q").doesNotSee(PRINTED).sees("Congratulations");
        assertThat(player.running()).isTrue();
    }

    @Test
    void aDoubledEnterDoesNotCloseTheText() {
        world.session().settings().changeName("Ola");

        ProgressScenes.dayDone(world).press("Enter").sees(PRINTED).send("\r").sees(PRINTED);
    }

    @Test
    void sharingBeforeTheReviewIsReadyStillSharesTheSquares() {
        world.session().settings().changeName("Ola");
        Player player =
                Player.at(world, "mastermind", "classic", World.CODE_1234).holdJobs(true);

        player.press("1122 Enter 1234 Enter s")
                .doesNotSee(PRINTED)
                .holdJobs(false)
                .sees(PRINTED, "97%");
    }

    @Test
    void theNameIsChangedUnderSettingsAndOneThatCannotBeDrawnSurvivesALook() {
        world.session().settings().changeName("李");
        Player player = Player.atMenu(world).open("menu.settings").press("End Enter Enter");
        assertThat(world.session().settings().name()).isEqualTo("李");

        player.press("Enter Backspace Ben Enter").sees("◂ Ben ▸");
        assertThat(world.session().settings().name()).isEqualTo("Ben");
    }

    @Test
    void bothCalendarsMarkAForgivenDay() {
        ProgressScenes.withForgivenDay(world);

        Player player = Player.atMenu(world).open("menu.today").press("c").sees("Streak: 7 days", "→ a forgiven day");

        assertThat(player.screen().lines().toList().get(player.find(" 23 ").getRow() + 1))
                .containsPattern("● +● +→ +●");
        assertThat(world.run("daily").out()).contains("Missed, and forgiven: 2026-12-23");
    }

    @Test
    void theCodeScreenFindsItsCodeInALongChat() {
        DuelScenes.pasted(world, "Ben: so what?\n".repeat(500) + "Ola: " + DuelScenes.FRIENDS)
                .sees("✓ Mastermind · Classic");
    }
}

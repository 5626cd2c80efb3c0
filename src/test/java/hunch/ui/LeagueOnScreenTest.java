package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.Cards;
import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.play.Destination;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeagueOnScreenTest extends InAWorld {
    private static final Deal CLASSIC = Results.deal("mastermind", "classic", World.CODE_3632);

    private Player stage(String scene) {
        return Scene.named(scene).stage(world);
    }

    @Test
    void anEmptyLeagueSaysHowToFillItAndEnterPlays() {
        stage("league-empty")
                .reads("Copy the chat, and paste it here.")
                .press("Enter")
                .sees("Number Guessing", "· daily");
    }

    @Test
    void aFinishedDayLeadsToAFriendsBoards() {
        Cards.play(world, Cards.day(world.session().today(), new SeededRandom(8)));

        Player.at(world, new Destination.ShowToday())
                .click("Your week and friends")
                .reads("You matched or beat the coach in")
                .paste(Cards.chat(List.of("Aziz"), world.session().today(), 1))
                .sees("Added 1 card from Aziz.")
                .press("Tab Enter")
                .sees("Results · Mastermind", "─ You ─", "─ Aziz ─");
    }

    @Test
    void scoresShowAndKeysWorkBeforeAnyReview() {
        world.run(
                "league add -",
                Cards.chat(List.of("Aziz", "Marta"), world.session().today(), 2));
        Player player = Player.atMenu(world).holdJobs(true).open("menu.friends");
        while (!player.screen().contains("Aziz")) {
            player.jobs.remove().run();
            player.press("");
        }

        player.sees("★", "…")
                .doesNotSee("++")
                .press("Left")
                .sees("Thursday")
                .holdJobs(false)
                .sees("++")
                .doesNotSee("…");
    }

    @Test
    void aLongChatIsTakenHereButNotInARound() {
        String chat = "talk\r".repeat(20_000)
                + Cards.chat(List.of("Aziz"), world.session().today(), 1);

        LeagueScenes.opened(world).paste(chat).sees("Added 1 card");
        Player.at(world, "guess", "easy").paste("5".repeat(2001)).sees("That text is too long");
    }

    @Test
    void aLoneUnsignedCardIsKeptUnderTheNameTyped() {
        stage("league-whose").press("Ben Enter").sees("Added 1 card from Ben.");
    }

    @Test
    void removingAFriendTakesASecondAct() {
        Player player = LeagueScenes.pasted(world, List.of("Aziz"), 1)
                .press("Up Del Enter")
                .sees("Aziz");

        player.press("Del Right Enter").doesNotSee("Aziz");
    }

    @Test
    void bothTablesScrollToTheChosenPlayer() {
        Player player = stage("league-crowd").press("Home").doesNotSee("You  ");

        assertThat(player.press("End").screen().split("You  ", -1)).hasSize(3);
    }

    @Test
    void resultCodesOpenTheirDuelTheirTableOrAChoice() {
        String ala = "Ala: " + Results.code(CLASSIC, 9, "1111 3632");
        String ben = "\nBen: " + Results.code(CLASSIC, 9, "3632");
        String eve = "\nEve: " + Results.code(Results.deal("guess", "easy", World.NUMBER_30), 9, "30");

        LeagueScenes.opened(world).paste(ala).sees("Guess 1 of 12");
        LeagueScenes.opened(world).paste(ala + ben).sees("Winner: Ben");
        LeagueScenes.opened(world)
                .paste(ala + ben + eve)
                .sees("Mastermind · 2 players")
                .press("Down Enter")
                .sees("Eve");
    }
}

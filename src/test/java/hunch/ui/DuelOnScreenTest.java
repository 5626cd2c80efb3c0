package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.play.friends.MatchPlan;
import org.junit.jupiter.api.Test;

class DuelOnScreenTest extends InAWorld {
    private static final String GAME_CODE = DuelScenes.FRIENDS.substring(0, 14);

    @Test
    void nothingOfTheFriendsPlayShowsUntilTheTable() {
        DuelScenes.pasted(world, DuelScenes.FRIENDS)
                .press("Enter 3632 Enter")
                .rest()
                .doesNotSee("Friend")
                .press("Enter")
                .sees("Winner: You.", "4 guesses, with hints", "▐x▌")
                .press("Down Enter")
                .sees("Review")
                .press("Esc s Ola Enter")
                .sees("Ola: " + GAME_CODE);

        DuelScenes.pasted(world, DuelScenes.FRIENDS).press("Enter").sees("Duel", "Winner: You.");
        assertThat(world.history()).hasSize(1);
    }

    @Test
    void theRoundOfAGameCodeGoesOn() {
        DuelScenes.pasted(world, GAME_CODE).press("Enter 1122 Enter 3344 Enter q");

        DuelScenes.pasted(world, GAME_CODE).press("Enter").sees("Guess 3 of 12");
    }

    @Test
    void aResultOfTodaysDailyIsPlayedAsTheDaily() {
        Deal daily = Deal.daily(World.game("guess"), world.session().today());
        String secret =
                World.winningMove(Replay.start(daily.variant(), daily.seed()).state());

        DuelScenes.pasted(world, Results.code(daily, 9, secret))
                .press("Enter " + secret + " Enter")
                .rest()
                .press("Enter")
                .sees("A tie for everyone.");

        assertThat(world.history()).extracting(Round::kind).containsExactly(Round.Kind.DAILY);
    }

    @Test
    void aDamagedResultIsRefusedWithItsReason() {
        DuelScenes.pasted(world, DuelScenes.FRIENDS.substring(0, 25)).sees("cut short");
    }

    @Test
    void oneKeyShowsTheCoachsBoard() {
        Player.at(world, "mastermind", "classic", World.CODE_1234)
                .press("1234 Enter")
                .rest()
                .reads("You beat the coach!")
                .press("c")
                .sees("You and the coach", "You beat the coach!")
                .doesNotSee("Winner");
    }

    @Test
    void theCoachsBoardMayBeAskedForWhileTheCoachStillPlays() {
        Player.at(world, "mastermind", "classic", World.CODE_1234)
                .holdJobs(true)
                .press("1234 Enter")
                .rest()
                .press("c")
                .doesNotSee("does nothing", "You and the coach")
                .holdJobs(false)
                .sees("You and the coach", "You beat the coach!");
    }

    @Test
    void theCoachsBoardDoesNotInterruptAPlayerWhoWentOn() {
        Player.at(world, "mastermind", "classic", World.CODE_1234)
                .holdJobs(true)
                .press("1234 Enter")
                .rest()
                .press("c r")
                .holdJobs(false)
                .doesNotSee("You and the coach")
                .press("Esc")
                .reads("You beat the coach!");
    }

    @Test
    void theArrowsTurnToEachRoundOfAMatch() {
        Player player = Player.atMenu(world);
        player.routes().show(new Destination.StartMatch(MatchPlan.numbered(World.variant("guess", "easy"), 2, 2)));

        player.press("11 Enter 11 Enter Enter 12 Enter 12 Enter Enter 77 Enter 77 Enter Enter 78 Enter 78 Enter Enter")
                .sees("round 1 of 2", "11★")
                .press("Right")
                .sees("round 2 of 2");
        assertThat(player.screen()).contains("77", "78").doesNotContain("11★");
    }
}

package hunch.pig;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.Games;
import hunch.World;
import hunch.base.Lists;
import hunch.core.Round;
import hunch.play.Destination;
import hunch.ui.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game gets from the shared code without asking. */
class PigTest {
    private World world;

    @BeforeEach
    void installPig(@TempDir Path scratch) {
        world = new World(
                scratch.resolve("home"), new Games(Lists.plus(Games.all().installed(), Pig.install())));
    }

    @Test
    void plainModeKeepsTheRoundItsBestAndItsCode() {
        String out = world.run("pig", "jump\nhint\nthrow\nstop\nn\n").out();
        Round round = world.history().get(0);
        String code = world.session().codes().encode(round.deal());

        assertThat(out).contains("Best: throw.", "You keep ", "Game code: " + code);
        assertThat(round.moves()).containsExactly("hint", "throw", "stop");
        assertThat(world.run("scores").out())
                .contains("Pig", round.outcome().orElseThrow().score() + " points");
        assertThat(world.run("play " + code, "throw\nstop\nn\n").out())
                .contains("You keep " + round.outcome().orElseThrow().score());
    }

    @Test
    void theScreenSavesARoundAndReviewsIt() {
        Player.atMenu(world).click("Pig ").press("throw Enter").send("\003");

        Player.atMenu(world)
                .sees("▸ Continue")
                .press("Enter stop Enter")
                .rest()
                .sees("You keep", "1 of 2 well chosen")
                .press("r")
                .sees("blunder", "throw")
                .press("Tab")
                .sees("Your moves", "Best move: throw.")
                .press("Down")
                .sees("8.14");
    }

    @Test
    void thereIsADaily() {
        Player.at(world, new Destination.ShowToday()).click("Pig").sees("daily").press("stop Enter");

        assertThat(world.run("daily --share").out()).contains("Pig 0 ❌ 0%");
    }
}

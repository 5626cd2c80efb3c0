package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.play.PlaySession;
import hunch.play.codes.Chat;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ShareTest extends InAWorld {
    private static final String PLAY = "mastermind --seed " + World.CODE_3632;

    @Test
    void aRoundIsSharedWithSquaresAndSignedByTheFlagOrElseTheSetting() throws IOException {
        world.run(PLAY, "1111\n3632\nn\n");
        assertThat(world.run("share").out()).containsPattern("\n2 guesses ❌. \\d+%\n[0-9A-Z-]{20,}\nhunch play ");

        Files.writeString(world.folder().resolve("settings.json"), "{\"Name\": \" Ola:\\u001b K \"}");

        assertThat(world.run("share").out()).contains("\nOla ? K: ");
        assertThat(world.run("share --name Ben").out()).contains("\nBen: ");
        assertThat(world.run("share --ascii").out()).contains("2 guesses x");
    }

    @Test
    void aSecondGoSaysSoAndCarriesNoResultCode() {
        world.run(PLAY, "1111\n3632\nn\n");
        String first = world.history().get(0).id();
        world.time.pass(Duration.ofMinutes(1));
        world.run(PLAY, "3632\nn\n");

        String second = world.run("share").out();

        assertThat(second).contains("A second go", "hunch play ");
        assertThat(world.session().chat(second).orElseThrow().results()).isEmpty();
        assertThat(world.run("share --json").out()).contains("\"result\":null");
        assertThat(world.session()
                        .chat(world.run("share " + first).out())
                        .orElseThrow()
                        .results())
                .hasSize(1);
    }

    @Test
    void theDaysCardCarriesItsRoundsInASignedCode() {
        assertThat(world.run("daily --share --json").out()).contains("\"code\":null");
        PlaySession session = world.session();
        World.win(session, session.dailies().today(World.game("dice")));

        Chat.Card card = session.chat(world.run("daily --share --name Ola").out())
                .orElseThrow()
                .cards()
                .get(0);

        assertThat(card.name()).isEqualTo("Ola");
        assertThat(card.day().date()).isEqualTo(session.today());
        assertThat(card.day().rounds().get(0).moves())
                .isEqualTo(world.history().get(0).moves());
        assertThat(world.run("daily --share --json").out()).contains("\"code\":\"" + card.code() + "\"");
        assertThat(world.run("daily --name Ola").status()).isEqualTo(2);
    }
}

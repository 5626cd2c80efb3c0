package hunch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import hunch.play.PlaySession;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class DayCardTest extends InAWorld {
    private JsonNode json(String command) throws IOException {
        return new ObjectMapper().readTree(world.run(command).out());
    }

    @Test
    void theCardHoldsTheFinishedDailiesWithTheirGrades() throws IOException {
        PlaySession session = world.session();
        World.win(session, session.dailies().today(World.game("dice")));

        JsonNode card = json("daily --share --json");

        assertThat(card.get("date").asText()).isEqualTo(session.today().toString());
        assertThat(card.get("streak").asInt()).isOne();
        assertThat(card.findValuesAsText("game")).containsExactly("dice");
        assertThat(card.at("/rounds/0/accuracy").asDouble()).isBetween(99.99, 100.0);
        assertThat(card.at("/rounds/0/grades").valueStream().map(JsonNode::asText))
                .containsOnly("best");
    }

    @Test
    void aDayWithoutADailyHasAnEmptyCardAndACardIsOfNoSingleGame() throws IOException {
        assertThat(json("daily --share --json").get("rounds")).isEmpty();
        assertThat(world.run("daily guess --share").status()).isEqualTo(2);
    }

    @Test
    void faultlessPlayIsWorthParWithoutLuck() throws IOException {
        PlaySession session = world.session();
        World.win(session, session.rounds().fresh(World.variant("dice", "5-hold")));

        assertThat(json("stats --trend --json").findValue("withoutLuck").asDouble())
                .isBetween(88.32, 88.34);
    }
}

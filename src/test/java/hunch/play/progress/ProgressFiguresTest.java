package hunch.play.progress;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.InAWorld;
import hunch.World;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import hunch.ui.Player;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every figure of Progress is one that play can give, and is the same on screen, in plain text and in JSON. */
class ProgressFiguresTest extends InAWorld {
    private static final Map<String, String> SENTENCES = Map.of(
            "better", "You play better than in your first rounds.",
            "worse", "You play worse than in your first rounds.",
            "unclear", "No change shows yet.");

    private void store(PlaySession session, Round played) {
        Round begun = Round.begin(played.id(), played.deal(), played.kind(), played.date(), played.startedAt());
        ActiveRound<?> round = session.rounds().open(World.CATALOG.gameOf(played), begun);
        played.moves().forEach(round::move);
    }

    private JsonNode json() throws IOException {
        return new ObjectMapper().readTree(world.run("stats --trend --json").out());
    }

    @ParameterizedTest
    @CsvSource({
        "guess, easy, 5.8, 11, %.2f guesses, 1",
        "guess, medium, 0, 0.31, %.1f%%, 100",
        "guess, hard, 0, 0.07, %.1f%%, 100",
        "mastermind, classic, 4.34, 13, %.2f guesses, 1",
        "dice, 5-hold, 0, 88.34, %.2f points, 1"
    })
    void anyHistoryGivesPossibleFiguresAndTheSameOnesEverywhere(
            String gameId, String variantId, double lowest, double highest, String format, int scale)
            throws IOException {
        Game<?> game = World.game(gameId);
        Variant<?> variant = World.variant(gameId, variantId);
        SeededRandom random = new SeededRandom(7);
        PlaySession session = world.session();
        for (int played = 0; played < 24; played++) {
            Round round = SimulatedPlayer.play(game, variant, 50 * random.below(3), random);
            store(session, played % 6 == 0 ? SimulatedPlayer.givenUp(round) : round);
        }

        JsonNode json = json();
        double mean = json.findValue("withoutLuck").asDouble();
        Trend trend = session.trends().of(session.finishedRounds().statistics().get(0), share -> {});
        assertThat(trend.worths())
                .hasSize(20)
                .allSatisfy(worth -> assertThat(worth.amount()).isBetween(lowest, highest));
        assertThat(mean).isBetween(lowest, highest);
        assertThat(trend.habits().stream()
                        .mapToDouble(habit -> habit.cost() / habit.outOf())
                        .sum())
                .isPositive()
                .isLessThanOrEqualTo(highest - lowest);

        String[] expected = {
            String.format(Locale.ROOT, format, scale * mean),
            SENTENCES.get(json.findValue("change").asText()),
            "up: " + trend.givenUp() + " of 20"
        };
        assertThat(world.run("stats").out()).contains(expected);
        Player.atMenu(world).open("menu.progress").sees(expected);
    }

    @Test
    void aRoundOnHardThatThrewAwayASureWinIsWorthNoChance() throws IOException {
        Deal deal = new Deal(World.variant("guess", "hard"), 513365526136L);
        store(
                world.session(),
                Round.begin("00000000000000a1", deal, Round.Kind.FREE, LocalDate.of(2026, 12, 1), 0)
                        .with(List.of("3", "80", "26"), 0, Optional.empty()));

        assertThat(json().findValue("withoutLuck").asDouble()).isZero();
        assertThat(world.run("stats").out()).contains("Luck aside: 0.0% to win; par is 7.0%.");
    }
}

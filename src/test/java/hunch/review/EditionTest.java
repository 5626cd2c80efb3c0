package hunch.review;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.base.SeededRandom;
import hunch.coach.RoundSummary;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Cached summaries outlive the coach that made them, so a change in its values has to be noticed. */
class EditionTest {
    @Test
    void theEditionRisesWheneverSummariesChange() {
        String summaries = Stream.of(
                        "guess easy", "guess medium", "mastermind 3x5-12", "mastermind hard", "dice 5-hold")
                .map(table -> summary(World.game(table.split(" ", -1)[0]), table.split(" ", -1)[1]))
                .collect(Collectors.joining("; "));

        assertThat("edition " + RoundSummary.EDITION + ": " + summaries)
                .as("when these figures change, raise RoundSummary.EDITION")
                .isEqualTo("edition 4: 1.4900 79.56 [off-middle, out-of-range]; "
                        + "0.1309 40.65 [off-middle, out-of-range]; " + "0.3963 90.10 [few-colours]; "
                        + "0.1948 96.56 []; " + "16.4117 81.42 [lone-die, broke-set]");
    }

    private static <S extends State<S>> String summary(Game<S> game, String variant) {
        SeededRandom random = new SeededRandom(8);
        Deal deal = new Deal(World.variant(game.id(), variant), 3);
        Replay<S> replay = Replay.start(game.typedVariant(deal.variant()), deal.seed());
        while (replay.outcome().isEmpty()) {
            boolean careless = replay.moves().size() < 3;
            replay = replay.play(
                            careless
                                    ? World.anyMove(replay.state(), random)
                                    : game.coach()
                                            .orElseThrow()
                                            .study(replay.state())
                                            .best())
                    .orElseThrow();
        }

        RoundSummary summary =
                new Reviewer<>(game, replay).review(share -> {}).summary().orElseThrow();
        return String.format(
                Locale.ROOT,
                "%.4f %.2f %s",
                summary.cost(),
                summary.accuracy(),
                summary.lapses().stream().map(RoundSummary.Lapse::habit).toList());
    }
}

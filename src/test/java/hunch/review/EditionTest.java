package hunch.review;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.core.Deal;
import hunch.core.GameKit;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.RoundSummary;
import hunch.core.SeededRandom;
import java.time.LocalDate;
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
                .map(table -> summary(World.CATALOG.kit(table.split(" ", -1)[0]), table.split(" ", -1)[1]))
                .collect(Collectors.joining("; "));

        assertThat("edition " + RoundSummary.EDITION + ": " + summaries)
                .as("when these figures change, raise RoundSummary.EDITION")
                .isEqualTo("edition 2: 1.4900 79.56 [off-middle, out-of-range]; "
                        + "0.1309 40.65 [off-middle, out-of-range]; " + "0.3963 90.10 [few-colours]; "
                        + "0.1948 96.56 [nothing-new]; " + "16.4117 81.42 [broke-set, broke-set]");
    }

    private static <S> String summary(GameKit<S> kit, String variant) {
        SeededRandom random = new SeededRandom(8);
        Deal deal = new Deal(kit.id(), variant, 3);
        Replay<S> replay = Replay.start(kit.rules(), deal);
        while (replay.outcome().isEmpty()) {
            boolean careless = replay.moves().size() < 3;
            replay = replay.play(
                            careless
                                    ? World.anyMove(replay.state(), random)
                                    : kit.coach().bestMove(replay.state()))
                    .orElseThrow();
        }
        Round round = new Round("0", deal, Round.Kind.FREE, LocalDate.EPOCH, 0, replay.moves(), 0, replay.outcome());
        RoundSummary summary = Review.of(kit, round).summary().orElseThrow();
        return String.format(
                Locale.ROOT,
                "%.4f %.2f %s",
                summary.cost(),
                summary.accuracy(),
                summary.lapses().stream().map(RoundSummary.Lapse::habit).toList());
    }
}

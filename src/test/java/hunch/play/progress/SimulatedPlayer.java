package hunch.play.progress;

import hunch.World;
import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.coach.RoundSummary;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A player of fixed skill, who makes the best move or a random one. Reviews are slow, so the player's rounds are played
 * and reviewed once, and histories are drawn from that stock.
 */
final class SimulatedPlayer {
    private static final int STOCK = 60;

    private final SeededRandom random;
    private final Map<String, RoundSummary> summaries = new HashMap<>();
    private final List<Round> stock;

    SimulatedPlayer(Variant<?> variant, int percentRandom) {
        Game<?> game = World.CATALOG.gameOf(variant);
        random = new SeededRandom(percentRandom);
        stock = Stream.generate(() -> play(game, variant, percentRandom, random))
                .limit(STOCK)
                .toList();
        stock.forEach(round ->
                summaries.put(round.id(), World.review(game, round).summary().orElseThrow()));
    }

    static <S extends State<S>> Round play(Game<S> game, Variant<?> variant, int percentRandom, SeededRandom random) {
        Deal deal = new Deal(variant, random.nextRoundSeed());
        Replay<S> replay = Replay.start(game.typedVariant(variant), deal.seed());
        while (replay.outcome().isEmpty()) {
            String move = random.below(100) < percentRandom
                    ? World.anyMove(replay.state(), random)
                    : game.coach().orElseThrow().study(replay.state()).best();
            replay = replay.play(move).value().orElse(replay);
        }
        String id = HexFormat.of().toHexDigits(random.nextLong());
        return Round.begin(id, deal, Round.Kind.FREE, LocalDate.of(2026, 12, 1), random.below(1_000_000))
                .with(replay.moves(), 0, replay.outcome());
    }

    /** Returns the round as it would be had the player given up in place of the last move. */
    static Round givenUp(Round round) {
        List<String> moves = Lists.plus(round.moves().subList(0, round.moves().size() - 1), Moves.GIVE_UP);
        Round cut = round.with(moves, 0, round.outcome());
        return round.with(moves, 0, cut.replay().orElseThrow().outcome());
    }

    Map<String, RoundSummary> summaries() {
        return summaries;
    }

    List<Round> rounds(int count) {
        return Stream.generate(() -> stock.get(random.below(STOCK)))
                .limit(count)
                .toList();
    }

    /** Draws rounds, and gives up those that were played less accurately than usual. */
    List<Round> roundsWithTheBadOnesGivenUp(int count) {
        double usual = summaries.values().stream()
                .mapToDouble(RoundSummary::accuracy)
                .average()
                .orElseThrow();
        return rounds(count).stream()
                .map(round -> accuracy(round) < usual ? givenUp(round) : round)
                .toList();
    }

    private double accuracy(Round round) {
        return Objects.requireNonNull(summaries.get(round.id())).accuracy();
    }
}

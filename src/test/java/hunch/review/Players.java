package hunch.review;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.core.Variant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Simulated players. A player is a function that draws a move in a position. */
public final class Players {
    private Players() {}

    /** Returns a player who draws evenly from the moves that {@code choices} lists. */
    public static <S> BiFunction<S, SeededRandom, String> among(Function<S, List<String>> choices) {
        return (state, random) -> draw(choices.apply(state), random);
    }

    public static <S> BiFunction<S, SeededRandom, String> byMethod(Function<S, ? extends Truth> truthOf) {
        return among(state -> {
            Truth truth = truthOf.apply(state);
            List<String> moves = truth.moves();
            return moves.size() == 1
                    ? moves
                    : moves.stream().filter(truth::followsMethod).toList();
        });
    }

    public static String draw(List<String> moves, SeededRandom random) {
        return moves.get(random.below(moves.size()));
    }

    /** Plays seeded rounds to their end. A move that the rules refuse is drawn again. */
    public static <S extends State<S>> Stream<Replay<S>> rounds(
            Game<S> game, String variant, int rounds, BiFunction<S, SeededRandom, String> player) {
        Variant<S> rules = game.variants().find(variant).orElseThrow();
        SeededRandom random = new SeededRandom(11);
        return IntStream.range(0, rounds).mapToObj(round -> {
            Replay<S> replay = Replay.start(rules, random.nextRoundSeed());
            while (replay.outcome().isEmpty()) {
                replay = replay.play(player.apply(replay.state(), random))
                        .value()
                        .orElse(replay);
            }
            return replay;
        });
    }
}

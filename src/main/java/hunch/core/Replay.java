package hunch.core;

import hunch.base.Lists;
import hunch.base.Result;
import hunch.base.SeededRandom;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** A sequence of moves from a starting position, with the state before and after each move. Immutable. */
public final class Replay<S extends State<S>> {
    private final List<String> moves;
    private final List<S> states;

    private Replay(List<String> moves, List<S> states) {
        this.moves = moves;
        this.states = states;
    }

    public static <S extends State<S>> Replay<S> from(S start) {
        return new Replay<>(List.of(), List.of(start));
    }

    public static <S extends State<S>> Replay<S> start(Variant<S> variant, long seed) {
        return from(variant.start(new SeededRandom(seed)));
    }

    /** Plays the moves {@code more} in order, and rejects at the first one that the rules refuse. */
    public Result<Replay<S>> playAll(List<String> more) {
        Result<Replay<S>> step = Result.accept(this);
        for (String move : more) {
            step = step.then(replay -> replay.play(move));
        }
        return step;
    }

    public Result<Replay<S>> play(String move) {
        if (outcome().isPresent()) {
            return Result.reject("round.over");
        }
        return next(move).map(state -> new Replay<>(Lists.plus(moves, move), Lists.plus(states, state)));
    }

    private Result<S> next(String move) {
        OptionalLong redrawSeed = Moves.redrawSeed(move);
        if (redrawSeed.isPresent()) {
            return Result.accept(state().redraw(new SeededRandom(redrawSeed.getAsLong())));
        }
        return switch (move) {
            case Moves.HINT -> state().askHint();
            case Moves.GIVE_UP -> Result.accept(state());
            default -> state().play(move);
        };
    }

    public List<String> moves() {
        return moves;
    }

    /** Returns the indexes of the guesses, holds and throws among the moves, which leaves out hints and the like. */
    public List<Integer> playIndexes() {
        return IntStream.range(0, moves.size())
                .filter(index -> Moves.isPlay(moves.get(index)))
                .boxed()
                .toList();
    }

    public S state() {
        return stateBefore(moves.size());
    }

    public S stateBefore(int moveIndex) {
        return states.get(moveIndex);
    }

    public Optional<Outcome> outcome() {
        return moves.contains(Moves.GIVE_UP) ? Optional.of(new Outcome(false, state().score())) : state().outcome();
    }
}

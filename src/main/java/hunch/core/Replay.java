package hunch.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A deal with some moves played on it, and every state that they passed through. Immutable. */
public final class Replay<S> {
    private final Rules<S> game;
    private final List<String> moves;
    private final List<S> states;

    private Replay(Rules<S> game, List<String> moves, List<S> states) {
        this.game = game;
        this.moves = moves;
        this.states = states;
    }

    public static <S> Replay<S> start(Rules<S> game, Deal deal) {
        return new Replay<>(game, List.of(), List.of(game.start(deal.variant(), new SeededRandom(deal.seed()))));
    }

    /** Plays a round's moves again; rejected at the first one that the rules refuse. */
    public static <S> Result<Replay<S>> of(Rules<S> game, Round round) {
        Result<Replay<S>> step = Result.accept(start(game, round.deal()));
        for (String move : round.moves()) {
            step = step.then(replay -> replay.play(move));
        }
        return step;
    }

    public Result<Replay<S>> play(String move) {
        if (outcome().isPresent()) {
            return Result.reject("round.over");
        }
        return next(move).map(state -> new Replay<>(game, Lists.plus(moves, move), Lists.plus(states, state)));
    }

    private Result<S> next(String move) {
        OptionalLong redrawSeed = Moves.redrawSeed(move);
        if (redrawSeed.isPresent()) {
            return Result.accept(game.redraw(state(), new SeededRandom(redrawSeed.getAsLong())));
        }
        return switch (move) {
            case Moves.HINT -> game.askHint(state());
            case Moves.GIVE_UP -> Result.accept(state());
            default -> game.play(state(), move);
        };
    }

    public List<String> moves() {
        return moves;
    }

    public S state() {
        return stateBefore(moves.size());
    }

    public S stateBefore(int moveIndex) {
        return states.get(moveIndex);
    }

    public Optional<Outcome> outcome() {
        return moves.contains(Moves.GIVE_UP)
                ? Optional.of(new Outcome(false, game.score(state())))
                : game.outcome(state());
    }
}

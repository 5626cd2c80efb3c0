package hunch.play.round;

import hunch.base.Result;
import hunch.coach.Hint;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * One round being played. It times the round, saves it after every move and records it at its end, each before the
 * front end can show the result. Methods are synchronized because a signal may stop the clock from another thread.
 */
public final class ActiveRound<S extends State<S>> {
    private final Game<S> game;
    /** Stores the round. It is empty in a match, whose rounds are not stored and have no hints. */
    private final Optional<RoundKeeper> keeper;

    private final LongSupplier nanos;
    private Round round;
    private Replay<S> replay;
    private Stopwatch stopwatch;
    private final Set<String> warnedOf = new HashSet<>();
    private Optional<RoundEnding> ending = Optional.empty();

    public ActiveRound(Game<S> game, Round round, Optional<RoundKeeper> keeper, LongSupplier nanos) {
        this.game = game;
        this.keeper = keeper;
        this.nanos = nanos;
        this.round = round;
        this.replay = game.replay(round);
        this.stopwatch = new Stopwatch(nanos, round.millis());
    }

    public synchronized Round round() {
        return round;
    }

    public synchronized S state() {
        return replay.state();
    }

    public synchronized long millis() {
        return stopwatch.millis();
    }

    public synchronized Optional<RoundEnding> ending() {
        return ending;
    }

    public boolean over() {
        return ending().isPresent();
    }

    /** Returns whether the round has begun and not ended. */
    public synchronized boolean underWay() {
        return !over()
                && (!round.moves().isEmpty()
                        || !round.notes().isEmpty()
                        || game.goal().countsAsPlay(millis()));
    }

    /** Makes a move, or says why it was refused. A refusal costs nothing, but a warning counts as a hint. */
    public synchronized Result<S> move(String move) {
        if (!over() && catchUpWithAnotherProcess()) {
            return Result.reject("round.moved-on");
        }
        Result<Replay<S>> played = attempt(move);
        Optional<Hint> warning = played.value().flatMap(legal -> warningOf(move));
        if (warning.isPresent()) {
            warn(move);
            return new Result.Rejected<>(warning.get().text());
        }
        played.value().ifPresent(this::advance);
        return played.map(Replay::state);
    }

    /** Returns the warning for {@code move}, if warnings are on. A move is warned of once; repeating it plays it. */
    private Optional<Hint> warningOf(String move) {
        return Moves.isPlay(move) && !warnedOf.contains(move)
                ? game.hints()
                        .warning(state(), move)
                        .filter(unused -> keeper.filter(RoundKeeper::warns).isPresent())
                : Optional.empty();
    }

    /** Notes that the player was warned of {@code move}, and marks the round as hinted by playing a hint move. */
    private void warn(String move) {
        warnedOf.add(move);
        if (!round.hinted()) {
            replay.play(Moves.HINT).value().ifPresent(this::advance);
        }
    }

    private Result<Replay<S>> attempt(String move) {
        // Giving a daily up at once would add a day to the streak without any play.
        if (move.equals(Moves.GIVE_UP) && round.kind() == Round.Kind.DAILY && !round.hasOwnMove()) {
            return Result.reject("round.daily-unplayed");
        }
        return move.equals(Moves.HINT) && keeper.isEmpty() ? Result.reject("match.refuse.hint") : replay.play(move);
    }

    public Result<S> askHint() {
        return move(Moves.HINT);
    }

    public synchronized boolean hasHint() {
        return attempt(Moves.HINT).value().isPresent();
    }

    /** Returns what the player would lose by giving up now. {@link Stake#NOTHING} needs no confirmation. */
    public synchronized Stake stake() {
        return Stake.ofGivingUp(game, round.with(round.moves(), millis(), round.outcome()));
    }

    /** Ends the round as lost, or says why it cannot be given up. */
    public Result<S> giveUp() {
        return move(Moves.GIVE_UP);
    }

    /** Sets the player's pencil marks. They are saved with the next move, and whenever the clock stops. */
    public synchronized void note(String notes) {
        if (!over()) {
            round = round.withNotes(notes);
        }
    }

    public synchronized void startClock() {
        if (!over()) {
            stopwatch.start();
        }
    }

    /** Stops the timer and saves the time so far. Returns whether it was running. */
    public synchronized boolean stopClock() {
        boolean wasRunning = stopwatch.running();
        stopwatch.stop();
        if (wasRunning && underWay()) {
            round = round.with(round.moves(), stopwatch.millis(), Optional.empty());
            keeper.ifPresent(storing -> storing.save(round));
        }
        return wasRunning;
    }

    private void advance(Replay<S> next) {
        replay = next;
        if (next.outcome().isPresent()) {
            stopwatch.stop();
        }
        round = round.with(next.moves(), stopwatch.millis(), next.outcome());
        if (next.outcome().isEmpty()) {
            keeper.ifPresent(storing -> storing.save(round));
            return;
        }
        RoundEnding finished =
                keeper.map(storing -> storing.finish(round)).orElseGet(() -> RoundEnding.notStored(round));
        round = finished.round();
        ending = Optional.of(finished);
    }

    /**
     * Takes over the moves that another process has made in this round. Otherwise a player could try guesses in one
     * window, and win in the other.
     */
    private boolean catchUpWithAnotherProcess() {
        Optional<Round> ahead = keeper.flatMap(storing -> storing.playedFurther(round));
        if (ahead.isEmpty()) {
            return false;
        }
        boolean running = stopwatch.running();
        round = ahead.get();
        replay = game.replay(round);
        stopwatch = new Stopwatch(nanos, Math.max(round.millis(), stopwatch.millis()));
        if (running) {
            stopwatch.start();
        }
        return true;
    }
}

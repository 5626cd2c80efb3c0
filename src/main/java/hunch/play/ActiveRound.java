package hunch.play;

import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Result;
import hunch.core.Round;
import hunch.store.Recorded;
import hunch.store.Store;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * One round being played. It times the round, saves it after every move and records it at its end, each before the
 * front end can show the result. Methods are synchronized because a signal may stop the clock from another thread.
 */
public final class ActiveRound<S> {
    private final GameKit<S> kit;
    private final Store store;
    private final GameCodes codes;
    private final LongSupplier nanos;
    private Round round;
    private Replay<S> replay;
    private Stopwatch stopwatch;
    private Optional<RoundEnding> ending = Optional.empty();

    ActiveRound(GameKit<S> kit, Round round, Store store, GameCodes codes, LongSupplier nanos) {
        this.kit = kit;
        this.store = store;
        this.codes = codes;
        this.nanos = nanos;
        this.round = round;
        this.replay = kit.replay(round);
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

    /** Whether anything would be lost by dropping this round. */
    public synchronized boolean underWay() {
        return !over() && !round.moves().isEmpty();
    }

    /** Makes a move, or says why it was refused. A refusal costs nothing. */
    public synchronized Optional<Message> move(String move) {
        if (!over() && catchUpWithAnotherCopy()) {
            return Optional.of(Message.of("round.moved-on"));
        }
        Result<Replay<S>> step = replay.play(move);
        step.value().ifPresent(this::advance);
        return step.refusal();
    }

    public Optional<Message> askHint() {
        return move(Moves.HINT);
    }

    public synchronized boolean hasHint() {
        return replay.play(Moves.HINT).value().isPresent();
    }

    /** Ends a round that is under way as lost. One without a move is simply dropped. */
    public synchronized void giveUp() {
        if (underWay()) {
            catchUpWithAnotherCopy();
            advance(replay.play(Moves.GIVE_UP).orElseThrow());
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
            store.save(round);
        }
        return wasRunning;
    }

    private void advance(Replay<S> next) {
        if (round.kind() == Round.Kind.FREE && round.moves().isEmpty()) {
            store.rememberVariant(round.game(), round.variant());
        }
        replay = next;
        if (next.outcome().isPresent()) {
            stopwatch.stop();
        }
        round = round.with(next.moves(), stopwatch.millis(), next.outcome());
        if (next.outcome().isEmpty()) {
            store.save(round);
            return;
        }
        Recorded recorded = store.record(round);
        round = recorded == Recorded.AS_PRACTICE ? round.asPractice() : round;
        Optional<Best> best = store.scores().best(round.game(), round.variant(), round.hinted());
        ending = Optional.of(new RoundEnding(round, recorded, best, codes.encode(round.deal())));
    }

    /** Without this, guesses made in one copy could be forgotten in another, and a best score bought. */
    private boolean catchUpWithAnotherCopy() {
        Optional<Round> ahead = store.saved(round)
                .filter(saved -> saved.moves().size() > round.moves().size());
        if (ahead.isEmpty()) {
            return false;
        }
        boolean running = stopwatch.running();
        round = ahead.get();
        replay = kit.replay(round);
        stopwatch = new Stopwatch(nanos, Math.max(round.millis(), stopwatch.millis()));
        if (running) {
            stopwatch.start();
        }
        return true;
    }
}

package hunch.core;

import hunch.base.Result;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One round, finished or not. Saves, the history, the review and retries are all this record replayed.
 *
 * @param id sixteen lower-case hex digits that identify the round
 * @param date the local date on which the round began
 * @param startedAt the time at which the round began, in milliseconds since 1970 UTC
 * @param millis the playing time so far
 * @param outcome the recorded result; empty while the round is unfinished
 * @param level the difficulty level at which the round was dealt, in a game that has levels
 * @param notes the player's pencil marks, in a format of the board's choosing; they are saved, but are not moves
 * @param challenge whether this practice round came from a game code, as a friend sends one
 */
public record Round(
        String id,
        Deal deal,
        Kind kind,
        LocalDate date,
        long startedAt,
        List<String> moves,
        long millis,
        Optional<Outcome> outcome,
        OptionalInt level,
        String notes,
        boolean challenge) {

    /** The kind of round, which decides whether it counts towards bests, statistics and streaks. */
    public enum Kind {
        FREE,
        DAILY,
        /** A round whose secret the player may have known. It sets no best and is left out of the statistics. */
        PRACTICE
    }

    private static final String NO_ID = "";

    public Round {
        moves = List.copyOf(moves);
    }

    /** Creates a round that has no moves yet. */
    public static Round begin(String id, Deal deal, Kind kind, LocalDate date, long startedAt) {
        return new Round(
                id, deal, kind, date, startedAt, List.of(), 0, Optional.empty(), OptionalInt.empty(), "", false);
    }

    /** Creates a finished round that a friend or the coach played. It is never stored, so it has no id or real date. */
    public static Round ofAnother(Deal deal, Replay<?> finished, long millis) {
        return begin(NO_ID, deal, Kind.PRACTICE, LocalDate.EPOCH, 0).with(finished.moves(), millis, finished.outcome());
    }

    /** Returns whether the round was played on this computer, and not by a friend elsewhere or by the coach. */
    public boolean isOwn() {
        return !id.equals(NO_ID);
    }

    /** Replays the round's moves, and rejects at the first one that the rules refuse. */
    public Result<? extends Replay<?>> replay() {
        return Replay.start(variant(), deal.seed()).playAll(moves);
    }

    /** Returns whether the moves are legal and finish the round. A hand-edited line of the history may fail this. */
    public boolean replaysToItsEnd() {
        return replay().value().flatMap(Replay::outcome).isPresent();
    }

    public String gameId() {
        return variant().gameId();
    }

    public Variant<?> variant() {
        return deal.variant();
    }

    public int hints() {
        return Collections.frequency(moves, Moves.HINT);
    }

    public boolean hinted() {
        return moves.contains(Moves.HINT);
    }

    public boolean won() {
        return outcome.isPresent() && outcome.get().won();
    }

    public boolean givenUp() {
        return moves.contains(Moves.GIVE_UP);
    }

    /**
     * Returns whether the player has made a move. Hints, giving up and the moves that a retry starts from do not count.
     */
    public boolean hasOwnMove() {
        boolean played = false;
        for (String move : moves) {
            played = Moves.isPlay(move) || (played && Moves.redrawSeed(move).isEmpty());
        }
        return played;
    }

    /** Returns the index of the first move after those that a retry starts from, or 0 if this is no retry. */
    public int firstOwnIndex() {
        int index = moves.size();
        while (index > 0 && Moves.redrawSeed(moves.get(index - 1)).isEmpty()) {
            index--;
        }
        return index;
    }

    public boolean isRetry() {
        return moves.stream().anyMatch(move -> Moves.redrawSeed(move).isPresent());
    }

    public Round with(List<String> newMoves, long newMillis, Optional<Outcome> newOutcome) {
        return new Round(
                id,
                deal,
                kind,
                date,
                startedAt,
                newMoves,
                newMillis,
                newOutcome,
                level,
                newOutcome.isPresent() ? "" : notes,
                challenge);
    }

    public Round withNotes(String newNotes) {
        return new Round(id, deal, kind, date, startedAt, moves, millis, outcome, level, newNotes, challenge);
    }

    public Round atLevel(int newLevel) {
        return new Round(
                id, deal, kind, date, startedAt, moves, millis, outcome, OptionalInt.of(newLevel), notes, challenge);
    }

    public Round asPractice() {
        return new Round(id, deal, Kind.PRACTICE, date, startedAt, moves, millis, outcome, level, notes, challenge);
    }

    public Round asChallenge() {
        return new Round(id, deal, Kind.PRACTICE, date, startedAt, moves, millis, outcome, level, notes, true);
    }

    public boolean isDaily(String ofGame, LocalDate on) {
        return kind == Kind.DAILY && date.equals(on) && gameId().equals(ofGame);
    }
}

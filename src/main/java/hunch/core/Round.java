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
 * @param id sixteen lower-case hex digits that tell it from every other round
 * @param date the local date on which it began
 * @param startedAt when it began, in milliseconds since 1970 UTC
 * @param millis the time on its timer
 * @param outcome as it was scored; empty while the round goes on
 * @param level how hard it was dealt, in a game that has levels
 * @param notes what the player pencilled in, as the game's board writes it; a save keeps it, and it is no move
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
        String notes) {

    /** Why the round was played, which decides what it counts towards. */
    public enum Kind {
        FREE,
        DAILY,
        /** The player may have known the secret, so it sets no best and is left out of the statistics. */
        PRACTICE
    }

    private static final String NO_ID = "";

    public Round {
        moves = List.copyOf(moves);
    }

    /** A round before its first move. */
    public static Round begin(String id, Deal deal, Kind kind, LocalDate date, long startedAt) {
        return new Round(id, deal, kind, date, startedAt, List.of(), 0, Optional.empty(), OptionalInt.empty(), "");
    }

    /** A finished round that a friend or the coach played. It is never stored, so it has no id and no date. */
    public static Round ofAnother(Deal deal, Replay<?> finished, long millis) {
        return begin(NO_ID, deal, Kind.PRACTICE, LocalDate.EPOCH, 0).with(finished.moves(), millis, finished.outcome());
    }

    /** False for a round that a friend or the coach played. */
    public boolean isOwn() {
        return !id.equals(NO_ID);
    }

    /** Plays the moves again; rejected at the first one that the rules refuse. */
    public Result<? extends Replay<?>> replay() {
        return Replay.start(variant(), deal.seed()).playAll(moves);
    }

    /** False for a round whose line in the history was edited until its moves no longer make a finished round. */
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

    /** Whether the player has played at all: a hint is no play, and nor are the moves that a retry starts from. */
    public boolean hasOwnMove() {
        boolean played = false;
        for (String move : moves) {
            played = Moves.isPlay(move) || (played && Moves.redrawSeed(move).isEmpty());
        }
        return played;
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
                newOutcome.isPresent() ? "" : notes);
    }

    public Round withNotes(String newNotes) {
        return new Round(id, deal, kind, date, startedAt, moves, millis, outcome, level, newNotes);
    }

    public Round atLevel(int newLevel) {
        return new Round(id, deal, kind, date, startedAt, moves, millis, outcome, OptionalInt.of(newLevel), notes);
    }

    public Round asPractice() {
        return new Round(id, deal, Kind.PRACTICE, date, startedAt, moves, millis, outcome, level, notes);
    }

    public boolean isDaily(String ofGame, LocalDate on) {
        return kind == Kind.DAILY && date.equals(on) && gameId().equals(ofGame);
    }
}

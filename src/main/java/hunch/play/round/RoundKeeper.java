package hunch.play.round;

import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.play.settings.ActiveSettings;
import hunch.store.RoundAdded;
import hunch.store.Store;
import java.util.Optional;

/** Stores one of the player's own rounds after each move, and records it at its end. */
record RoundKeeper(Game<?> game, Store store, ActiveSettings settings, Optional<Ladder> ladder) {
    void save(Round unfinished) {
        rememberVariant(unfinished);
        store.saves().save(unfinished);
    }

    /** Returns the saved copy of {@code unfinished} if another process has added moves to it. */
    Optional<Round> playedFurther(Round unfinished) {
        return store.saves()
                .current(unfinished)
                .filter(saved -> saved.moves().size() > unfinished.moves().size());
    }

    /** Returns whether the player has turned on warnings about moves that cannot be right. */
    boolean warns() {
        return settings.get(Setting.WARNINGS).equals("on");
    }

    RoundEnding finish(Round finished) {
        if (!game.wasPlayed(finished)) {
            store.saves().discard(finished);
            return RoundEnding.notStored(finished);
        }
        rememberVariant(finished);
        boolean first = store.history()
                .bests()
                .of(finished.variant(), finished.hinted())
                .isEmpty();
        RoundAdded recorded = store.record(finished);
        Round kept = recorded == RoundAdded.AS_PRACTICE ? finished.asPractice() : finished;
        RoundEnding.Standing standing = switch (recorded) {
            case NEW_BEST -> first ? RoundEnding.Standing.FIRST : RoundEnding.Standing.NEW_BEST;
            case KEPT, AS_PRACTICE ->
                kept.kind() == Round.Kind.PRACTICE ? RoundEnding.Standing.PRACTICE : RoundEnding.Standing.COUNTED;
            case DUPLICATE -> RoundEnding.Standing.DUPLICATE;
        };
        return new RoundEnding(
                kept,
                standing,
                store.history().bests().of(kept.variant(), kept.hinted()),
                ladder.flatMap(levels -> levels.newsOf(kept)));
    }

    private void rememberVariant(Round round) {
        if (round.kind() == Round.Kind.FREE && round.moves().size() == 1) {
            store.state().rememberVariant(round.variant());
        }
    }
}

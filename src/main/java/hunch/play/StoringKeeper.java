package hunch.play;

import hunch.core.Best;
import hunch.core.GameKit;
import hunch.core.Round;
import hunch.core.Setting;
import hunch.store.Store;
import java.util.Optional;

/** Keeps the player's own rounds in the store. */
record StoringKeeper(GameKit<?> kit, Store store, GameCodes codes, Optional<Ladder> ladder) implements RoundKeeper {
    @Override
    public void save(Round unfinished) {
        rememberVariant(unfinished);
        store.save(unfinished);
    }

    @Override
    public Optional<Round> playedFurther(Round unfinished) {
        return store.saved(unfinished)
                .filter(saved -> saved.moves().size() > unfinished.moves().size());
    }

    @Override
    public RoundEnding finish(Round finished) {
        if (!kit.wasPlayed(finished)) {
            store.discard(finished);
            return ending(finished, RoundEnding.Standing.NOT_STORED);
        }
        rememberVariant(finished);
        return ladder.map(levels -> levels.following(finished, this::record)).orElseGet(() -> record(finished));
    }

    private RoundEnding record(Round finished) {
        boolean practice = finished.kind() == Round.Kind.PRACTICE;
        return switch (store.record(finished)) {
            case NEW_BEST -> ending(finished, RoundEnding.Standing.NEW_BEST);
            case KEPT -> ending(finished, practice ? RoundEnding.Standing.PRACTICE : RoundEnding.Standing.COUNTED);
            case AS_PRACTICE -> ending(finished.asPractice(), RoundEnding.Standing.PRACTICE);
            case DUPLICATE -> ending(finished, RoundEnding.Standing.DUPLICATE);
        };
    }

    @Override
    public boolean warns() {
        return store.settings().get(Setting.WARNINGS).equals("on");
    }

    private void rememberVariant(Round round) {
        if (round.kind() == Round.Kind.FREE && round.moves().size() == 1) {
            store.rememberVariant(round.game(), round.variant());
        }
    }

    private RoundEnding ending(Round round, RoundEnding.Standing standing) {
        Optional<Best> best = store.scores().best(round.game(), round.variant(), round.hinted());
        return new RoundEnding(round, standing, best, codes.encode(round.deal()));
    }
}

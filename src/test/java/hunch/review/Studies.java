package hunch.review;

import hunch.base.SeededRandom;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.review.Reviews;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Moves of seeded rounds that were played now well and now badly, each as the review studies it. */
public final class Studies {
    private Studies() {}

    /** @param anyMove draws a move that need not be a good one */
    public static <S extends State<S>> List<MoveReport<S>> of(
            Game<S> game, String variant, int rounds, BiFunction<S, SeededRandom, String> anyMove) {
        SeededRandom random = new SeededRandom(11);
        List<MoveReport<S>> studies = new ArrayList<>();
        for (int i = 0; i < rounds; i++) {
            Replay<S> replay = Replay.start(game.variants().find(variant).orElseThrow(), random.nextRoundSeed());
            while (replay.outcome().isEmpty()) {
                S state = replay.state();
                String move = random.below(5) == 0
                        ? game.coach().orElseThrow().study(state).best()
                        : anyMove.apply(state, random);
                replay = replay.play(move).value().orElse(replay);
            }
            for (PlayedMove played :
                    Reviews.ofRealBoard(game, replay, share -> {}).moves()) {
                studies.add(MoveReport.of(game, replay, played));
            }
        }

        return studies;
    }
}

package hunch.games.mastermind.coach;

import hunch.base.SeededRandom;
import hunch.coach.Coach;
import hunch.coach.Habit;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.lessons.Method;
import hunch.games.mastermind.solver.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The coach of Mastermind. It keeps its latest studies, since hints, the review and a retry ask about the same rows.
 */
final class MastermindCoach implements Coach<MastermindState> {
    /** The size of the cache, which is enough for every position of a few reviews. */
    private static final int STUDIES_KEPT = 128;

    private final Map<Situation, MastermindStudy> studies = new LinkedHashMap<>(STUDIES_KEPT, 1, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Situation, MastermindStudy> eldest) {
            return size() > STUDIES_KEPT;
        }
    };

    @Override
    public MastermindStudy study(MastermindState state) {
        return study(Situation.of(state));
    }

    synchronized MastermindStudy study(Situation situation) {
        return studies.computeIfAbsent(situation, MastermindStudy::new);
    }

    @Override
    public List<Habit> habits() {
        return List.of(MastermindHabit.values());
    }

    /**
     * Returns one or two guesses by the {@link Method} that set up a drill. They leave more than two possible codes, so
     * the next guess is a real choice.
     */
    @Override
    public Optional<List<String>> movesToDrill(MastermindState start, SeededRandom random) {
        while (true) {
            MastermindState state = start;
            for (int rows = 1 + random.below(2); rows > 0 && !state.solved(); rows--) {
                state = state.play(Method.guess(state.board(), state.clues(), random)
                                .digits())
                        .orElseThrow();
            }
            if (!state.solved() && Position.of(state.board(), state.clues()).size() > 2) {
                return Optional.of(state.clues().stream()
                        .map(clue -> clue.guess().digits())
                        .toList());
            }
        }
    }
}

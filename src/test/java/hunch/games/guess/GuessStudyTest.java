package hunch.games.guess;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Coach;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.review.MoveReport;
import hunch.review.Studies;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GuessStudyTest {
    private static final Game<GuessState> GAME = GuessGame.create();

    static String anyMove(GuessState state, SeededRandom random) {
        List<Integer> range = state.openRange();
        int whim = random.below(8);
        return whim == 0
                ? Moves.HINT
                : Integer.toString(whim == 1 ? 1 + random.below(100) : range.get(random.below(range.size())));
    }

    @Test
    void everyHabitAndSentenceIsTrueOfThePosition() throws IOException {
        List<MoveReport<GuessState>> studies = Stream.of("easy", "medium", "hard")
                .flatMap(variant -> Studies.of(GAME, variant, 100, GuessStudyTest::anyMove).stream())
                .toList();

        for (MoveReport<GuessState> study : studies) {
            int guess = Integer.parseInt(study.graded().move());
            int best = Integer.parseInt(study.graded().best());
            assertThat(study.graded().habit().isPresent())
                    .isEqualTo(study.graded().grade().isFault());
            study.graded()
                    .habit()
                    .ifPresent(habit -> assertThat(shows((GuessHabit) habit, study.state(), guess, best))
                            .as("%s", study)
                            .isTrue());
            Studies.claims(study)
                    .forEach(claim -> assertThat(holds(claim, study.state(), guess, best))
                            .as("%s in %s", claim, study)
                            .isTrue());
        }
        Studies.assertCover(studies, GAME.coach().orElseThrow().habits(), "why\\.number\\..*");
    }

    private static boolean shows(GuessHabit habit, GuessState state, int guess, int best) {
        return switch (habit) {
            case OUT_OF_RANGE -> state.attempts().stream().anyMatch(attempt -> !attempt.fits(guess));
            case IGNORED_HINT -> state.facts().stream().anyMatch(fact -> !fact.fits(guess) && fact.fits(best));
            case OFF_MIDDLE -> worst(state, guess) > worst(state, best);
        };
    }

    private static boolean holds(Message claim, GuessState state, int guess, int best) {
        List<Object> said = claim.details();
        List<Integer> possible = state.possible();
        return switch (claim.key()) {
            case "why.known.numbers" -> said.equals(List.of(possible));
            case "why.known.range" ->
                possible.stream().allMatch(number -> number >= (int) said.get(0) && number <= (int) said.get(1));
            case "why.number.only" -> said.equals(possible);
            case "why.number.sides" ->
                said.equals(List.of(
                        possible.size(), guess, count(state, guess, Answer.LESS), count(state, guess, Answer.GREATER)));
            case "why.number.as-good" ->
                worst(state, guess) > possible.size() / 2
                        && asGood(
                                state,
                                Integer.toString(guess),
                                possible.get(possible.size() / 2).toString());
            case "why.number.middle" ->
                said.equals(List.of(best, worst(state, best), worst(state, guess)))
                        && worst(state, best) == possible.size() / 2;
            case "why.number.known.less" -> answered(state, said, Answer.LESS) && guess > (int) said.get(1);
            case "why.number.known.greater" -> answered(state, said, Answer.GREATER) && guess < (int) said.get(1);
            case "why.number.fact" ->
                state.facts().stream()
                        .anyMatch(fact -> !fact.fits(guess) && said.equals(List.of(fact.message(), guess)));
            case "why.could-win" ->
                said.equals(List.of(best, possible.size())) && possible.contains(best) && !possible.contains(guess);
            case "why.last-chance" ->
                state.chancesLeft() == 1 && possible.contains(guess) && said.equals(List.of(possible.size()));
            default -> state.facts().stream().map(NumberFact::message).anyMatch(claim::equals);
        };
    }

    private static boolean answered(GuessState state, List<Object> said, Answer answer) {
        return state.attempts().get((int) said.get(0) - 1).equals(new Attempt((int) said.get(1), answer));
    }

    private static int count(GuessState state, int guess, Answer answer) {
        return (int) state.possible().stream()
                .filter(new Attempt(guess, answer)::fits)
                .count();
    }

    /** Where the win is in doubt, only the chance of it counts. */
    private static boolean asGood(GuessState state, String guess, String middle) {
        Coach<GuessState> coach = GAME.coach().orElseThrow();
        double chance = coach.study(state).chanceToWin(middle).amount();
        return Math.abs(coach.study(state).chanceToWin(guess).amount() - chance) < 1e-9
                && (chance < 1
                        || Math.abs(coach.study(state).valueOf(guess).amount()
                                        - coach.study(state).valueOf(middle).amount())
                                <= 0.005);
    }

    private static int worst(GuessState state, int guess) {
        return Math.max(count(state, guess, Answer.LESS), count(state, guess, Answer.GREATER));
    }
}

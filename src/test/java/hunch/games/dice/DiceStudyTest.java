package hunch.games.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.review.MoveReport;
import hunch.review.Studies;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceStudyTest {
    private static final Game<DiceState> GAME = DiceGame.create();

    private final Map<Integer, HoldSolver> solvers = new HashMap<>();

    /** Any hold, or as beginners hold: what scores, or everything. */
    static String anyMove(DiceState state, SeededRandom random) {
        if (!state.choosing()) {
            return DiceState.THROW;
        }
        int dice = state.variant().dice();
        int scoring = IntStream.range(0, dice)
                .filter(state.showing().orElseThrow()::scores)
                .map(place -> 1 << place)
                .sum();
        return List.of(new Hold(random.below(1 << dice)), new Hold(scoring), new Hold(scoring), Hold.all(dice))
                .get(random.below(4))
                .move();
    }

    @Test
    void everyHabitAndSentenceIsTrueOfThePosition() throws IOException {
        List<MoveReport<DiceState>> studies = Stream.of("3-hold", "5-hold", "8-hold")
                .flatMap(variant -> Studies.of(GAME, variant, 25, DiceStudyTest::anyMove).stream())
                .filter(study -> !study.graded().forced())
                .toList();

        for (MoveReport<DiceState> study : studies) {
            Studies.claims(study)
                    .forEach(claim -> assertThat(holds(claim, study))
                            .as("%s in %s", claim, study)
                            .isTrue());
            study.graded()
                    .habit()
                    .ifPresent(
                            habit -> assertThat(study.why().evidence().claims()).hasSize(1));
            assertThat(study.options())
                    .extracting(Study.Option::move)
                    .contains(study.graded().move());
            assertThat(study.options().get(0).worth())
                    .isCloseTo(
                            worth(
                                    study,
                                    GAME.coach()
                                            .orElseThrow()
                                            .study(study.state())
                                            .best()),
                            within(1e-9));
        }
        Studies.assertCover(studies, GAME.coach().orElseThrow().habits(), "why\\.dice\\.(?!hold|all|nothing).*");
    }

    @Test
    void aHoldSaysWhatItIsWorthAndWhatItHopesFor() {
        DiceState state = afterThrows(new Throw(List.of(1, 2, 2, 5, 5)));

        Study.Option best =
                GAME.coach().orElseThrow().study(state).options("hold:2345").get(0);

        assertThat(best.worth()).isCloseTo(17.833848, within(1e-6));
        // Three dice miss a five 125 times in 216.
        assertThat(Translator.of(Language.EN).say("pair", best.label(), best.hope()))
                .isEqualTo("hold 5 5 hoping for a 5 (42% chance)");
    }

    @Test
    void throwingAwayThreeSixesIsAHabitThoughTheSmallestChangeKeepsOnlyTwo() {
        Throw showing = new Throw(List.of(1, 4, 6, 6, 6));
        DiceState state = afterThrows(showing, showing);

        MoveReport<DiceState> report = MoveReport.of(GAME.coach().orElseThrow(), state, Hold.NONE.move());

        assertThat(hold(report, Studies.smallestChange(report)).from(showing).faces())
                .containsExactly(6, 6);
        assertThat(report.graded().habit()).contains(DiceHabit.BROKE_SET);
    }

    private static DiceState afterThrows(Throw... thrown) {
        return new DiceState(
                new DiceVariant(5, true), List.of(), List.of(), List.of(thrown), Hold.NONE, List.of(), false);
    }

    private boolean holds(Message claim, MoveReport<DiceState> study) {
        List<Object> said = claim.details();
        Throw showing = study.state().showing().orElseThrow();
        Throw held = hold(study, study.graded().move()).from(showing);
        Throw best = hold(study, Studies.smallestChange(study)).from(showing);
        int left = study.state().throwsLeft();
        return switch (claim.key()) {
            case "why.known.dice" -> said.equals(List.of(showing, showing.points(), left));
            case "why.dice.stopped" ->
                held.faces().size() == showing.faces().size()
                        && !best.equals(held)
                        && said.equals(List.of(showing.points(), left));
            case "why.dice.compare" ->
                said.subList(2, 4)
                                .equals(List.of(
                                        worth(study, study.advised().move()),
                                        worth(study, study.graded().move())))
                        && (double) said.get(2) > (double) said.get(3);
            case "why.change.method" ->
                hold(study, study.advised().move())
                        .from(showing)
                        .equals(HoldMethod.hold(showing, left).from(showing));
            case "why.dice.merit" ->
                said.get(2).equals(worth(study, study.graded().move()));
            default -> holdsOfOneFace(claim, showing, held, best);
        };
    }

    private static boolean holdsOfOneFace(Message claim, Throw showing, Throw held, Throw best) {
        List<Integer> named = ((Throw) claim.details().get(0)).faces();
        List<Object> figures = claim.details().subList(1, claim.details().size());
        int face = named.get(0);
        int count = named.size();
        List<Integer> counts = List.of(showing.count(face), held.count(face), best.count(face));
        return switch (claim.key()) {
            case "why.dice.broke" ->
                count >= 2
                        && counts.subList(0, 2).equals(List.of(count, count - (int) figures.get(1)))
                        && best.count(face) >= (held.count(face) < 2 ? 2 : count)
                        && figures.get(0).equals(count * face);
            case "why.dice.low" ->
                counts.subList(1, 3).equals(List.of(count, 0))
                        && face <= 3
                        && figures.equals(List.of(count * face, count));
            case "why.dice.lone" -> counts.subList(1, 3).equals(List.of(1, 0)) && figures.equals(List.of(2 * face));
            case "why.dice.high" -> counts.equals(List.of(1, 0, 1)) && figures.equals(List.of(2 * face));
            default -> false;
        };
    }

    private static Hold hold(MoveReport<DiceState> study, String move) {
        return Hold.ofMove(move, study.state().variant().dice()).orElseThrow();
    }

    private double worth(MoveReport<DiceState> study, String move) {
        DiceState state = study.state();
        return solvers.computeIfAbsent(state.variant().dice(), HoldSolver::new)
                .expected(state.showing().orElseThrow(), hold(study, move), state.throwsLeft());
    }
}

package hunch.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Habit;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.review.Reviews;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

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
        studies.forEach(report -> assertChangeIsTrue(game, report));
        return studies;
    }

    /** The sentences that the game's own study gave, without the steps of proofs, which have tests of their own. */
    public static List<Message> claims(MoveReport<?> study) {
        return Stream.of(
                        study.known(),
                        study.why().change(),
                        study.why().evidence().claims(),
                        study.why().comparison())
                .flatMap(List::stream)
                .filter(claim -> !claim.key().matches("why\\.(chance\\..*|change\\.(?!method).*|subtle)"))
                .toList();
    }

    /** Checks that the studies reach every habit, and every sentence whose key matches, so that none goes untested. */
    public static void assertCover(List<? extends MoveReport<?>> studies, List<Habit> habits, String keys)
            throws IOException {
        assertThat(studies.stream()
                        .flatMap(study -> study.graded().habit().stream())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(habits);
        assertThat(studies.stream()
                        .flatMap(study -> claims(study).stream())
                        .map(Message::key)
                        .distinct())
                .containsAll(Files.readAllLines(Path.of("src/main/resources/hunch/text/en/why.properties")).stream()
                        .map(line -> line.split("=", -1)[0].strip())
                        .filter(key -> key.matches(keys))
                        .toList());
    }

    /** The move that a habit is measured against. */
    public static String smallestChange(MoveReport<?> report) {
        return report.graded().better().orElse(report.advised()).move();
    }

    /** The advised move passes a drill at the stated cost, and the smallest change is named if it is another. */
    private static <S extends State<S>> void assertChangeIsTrue(Game<S> game, MoveReport<S> report) {
        GradedMove choice = report.graded();
        if (choice.better().isEmpty() || choice.chances().isPresent()) {
            return;
        }
        Study study = game.coach().orElseThrow().study(report.state());
        List<Message> change = report.why().change();
        List<Object> said = change.get(0).details();
        String advised = report.advised().move();
        GradedMove followed = GradedMove.of(study, advised, study.value(), study.valueOf(advised));

        assertThat(said.get(0)).isEqualTo(study.change(choice.move(), advised));
        assertThat(followed.needsWork()).as("%s for %s", advised, choice).isFalse();
        assertThat((double) said.get(2))
                .isCloseTo(followed.cost(), within(1e-9))
                .isLessThan(choice.cost());
        if (change.get(change.size() - 1).key().equals("why.change.finer")) {
            assertThat(study.followsMethod(advised)).isTrue();
            assertThat(study.followsMethod(smallestChange(report))).isFalse();
        }
        assertThat(change.stream().skip(1).map(Message::details))
                .isEqualTo(
                        advised.equals(smallestChange(report))
                                ? List.of()
                                : List.of(List.of(
                                        report.state().describe(smallestChange(report)),
                                        choice.better().get().cost())));
    }
}

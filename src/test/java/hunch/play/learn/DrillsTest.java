package hunch.play.learn;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.coach.Habit;
import hunch.core.Game;
import hunch.core.Round;
import hunch.play.PlaySession;
import hunch.play.round.ActiveRound;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DrillsTest extends InAWorld {
    private static final Game<?> GUESS = World.game("guess");

    private List<Drill> next() {
        return world.session().drills().next(Optional.empty(), share -> {});
    }

    private List<Drill> ofOrigin(Drill.Origin origin) {
        return next().stream().filter(drill -> drill.origin() == origin).toList();
    }

    private void playThenWin(String game, String variant, String move) {
        PlaySession session = world.session();
        Round round = session.rounds().fresh(World.variant(game, variant));
        ActiveRound<?> play = session.rounds().open(World.game(game), round);
        play.move(move);
        if (!play.over()) {
            play.move(World.winningMove(play.state()));
        }
    }

    private Drill ownMistake() {
        playThenWin("guess", "easy", "99");
        return ofOrigin(Drill.Origin.OWN_MISTAKE).get(0);
    }

    private Drill.Answer<?> answer(Drill drill, String move) {
        return world.session().drills().answer(GUESS, drill, move);
    }

    private void daysPass(int days) {
        world.time.pass(Duration.ofDays(days));
    }

    @Test
    void onTheFirstDayThereAreFiveDifferentMadeUpPositions() {
        assertThat(next())
                .hasSize(5)
                .allMatch(drill -> drill.origin() == Drill.Origin.MADE_UP
                        && drill.round().variant().id().equals("classic"))
                .extracting(Drill::position)
                .doesNotHaveDuplicates();
    }

    @Test
    void aGoodAnswerComesBackDaysLaterAndASecondRetiresIt() {
        Drill drill = ownMistake();
        assertThat(answer(drill, "50").good()).isTrue();
        daysPass(3);
        assertThat(next()).extracting(Drill::position).doesNotContain(drill.position());
        daysPass(1);
        assertThat(ofOrigin(Drill.Origin.DUE_AGAIN)).extracting(Drill::position).containsExactly(drill.position());
        assertThat(answer(drill, "50").comesBack()).isEmpty();
        daysPass(30);
        assertThat(next()).extracting(Drill::position).doesNotContain(drill.position());
    }

    @Test
    void aMissComesBackTheNextDayAndTheCountStartsAgain() {
        Drill drill = ownMistake();
        answer(drill, "50");
        assertThat(answer(drill, "2").good()).isFalse();
        assertThat(ofOrigin(Drill.Origin.DUE_AGAIN)).isEmpty();
        daysPass(1);
        assertThat(ofOrigin(Drill.Origin.DUE_AGAIN)).hasSize(1);
        assertThat(answer(drill, "50").comesBack()).isPresent();
    }

    @Test
    void aSetTakesOnePositionFromARoundAndMakesUpTheRest() {
        PlaySession session = world.session();
        ActiveRound<?> play = session.rounds().open(GUESS, session.rounds().fresh(World.variant("guess", "easy")));
        List.of("100", "99", "98", World.winningMove(play.state())).forEach(play::move);
        playThenWin("mastermind", "classic", "1111");

        assertThat(ofOrigin(Drill.Origin.OWN_MISTAKE))
                .extracting(drill -> drill.round().gameId())
                .containsExactlyInAnyOrder("guess", "mastermind");
        assertThat(ofOrigin(Drill.Origin.MADE_UP)).hasSize(3);
    }

    @Test
    void roundsThatWereGivenUpDoNotPushAMistakeOutOfTheLastTwenty() {
        Drill mistake = ownMistake();
        PlaySession session = world.session();
        for (int round = 0; round < 25; round++) {
            ActiveRound<?> play = session.rounds().open(GUESS, session.rounds().fresh(World.variant("guess", "easy")));
            play.move(World.winningMove(play.state()).equals("50") ? "51" : "50");
            play.giveUp();
        }

        assertThat(world.history()).hasSize(26);
        assertThat(ofOrigin(Drill.Origin.OWN_MISTAKE))
                .extracting(Drill::position)
                .containsExactly(mistake.position());
    }

    @Test
    void aMissedPuzzleBecomesADrill() {
        world.run("puzzle --level 4", "1111\nn\n");
        assertThat(ofOrigin(Drill.Origin.OWN_MISTAKE))
                .singleElement()
                .matches(drill -> drill.round().gameId().equals("puzzle"));
    }

    @Test
    void inPlainModeEachMoveGetsItsVerdictAndTheSetItsSum() {
        ownMistake();
        World.Run run = world.run("train", "98\n" + "1234\n".repeat(4));
        assertThat(run.out())
                .containsSubsequence(
                        "Drill 1 of 5",
                        "your own rounds",
                        "98: blunder",
                        "It was off the middle.",
                        "Better: 50.",
                        "It could leave 97 numbers. The middle leaves at most 50.",
                        "Next time: Guess the middle",
                        "comes back on",
                        "Drill 2 of 5",
                        "Drill 5 of 5",
                        "of 5 well.");
        assertThat(run.err()).isEmpty();
        assertThat(world.history()).hasSize(1);
    }

    @Test
    void aPuzzleThatWasGivenUpIsDrilled() {
        PlaySession session = world.session();
        ActiveRound<?> play =
                session.rounds().open(World.game("puzzle"), session.rounds().fresh(World.variant("puzzle", "4x6")));
        play.startClock();
        world.time.pass(Duration.ofMinutes(1));
        play.giveUp();

        assertThat(ofOrigin(Drill.Origin.OWN_MISTAKE))
                .extracting(drill -> drill.round().gameId())
                .containsExactly("puzzle");
    }

    @Test
    void theHabitThatIsAskedForComesFirst() {
        playThenWin("guess", "easy", "99");
        playThenWin("mastermind", "classic", "1111");

        PlaySession session = world.session();
        assertThat(session.finishedRounds().statistics()).hasSize(2).allSatisfy(figures -> {
            Habit shown =
                    session.trends().of(figures, share -> {}).habits().get(0).habit();

            assertThat(session.drills()
                            .next(Optional.of(shown), share -> {})
                            .get(0)
                            .round()
                            .variant())
                    .isEqualTo(figures.variant());
        });
    }

    @Test
    void theWordTrainOpensTheDrillsInTheMenuAndAfterARound() {
        assertThat(world.run("", "train\n").out()).contains("Drill 1 of 5");
        assertThat(world.run("mastermind --seed " + World.CODE_1234, "1234\ntrain\n")
                        .out())
                .containsSubsequence("Play again?", "Drill 1 of 5");
    }
}

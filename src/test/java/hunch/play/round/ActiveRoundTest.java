package hunch.play.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.base.Message;
import hunch.core.Best;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Outcome;
import hunch.core.Round;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.play.PlaySession;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ActiveRoundTest extends InAWorld {
    private static final Game<?> MASTERMIND = World.game("mastermind");

    private ActiveRound<?> fresh(String variant) {
        PlaySession session = world.session();
        return session.rounds().open(MASTERMIND, session.rounds().fresh(World.variant("mastermind", variant)));
    }

    private ActiveRound<?> continued() {
        PlaySession session = world.session();
        return session.rounds().open(MASTERMIND, session.rounds().saves().get(0));
    }

    private static String miss(ActiveRound<?> play) {
        return World.winningMove(play.state()).equals("1234") ? "4321" : "1234";
    }

    private static RoundEnding win(ActiveRound<?> play) {
        play.move(World.winningMove(play.state()));
        return play.ending().orElseThrow();
    }

    @Test
    void theTimerRunsOnlyWhileItIsStartedAndIgnoresTheCalendar() {
        ActiveRound<?> play = fresh("classic");
        world.time.pass(Duration.ofSeconds(100));
        play.startClock();
        world.time.pass(Duration.ofSeconds(3));
        play.stopClock();
        world.time.pass(Duration.ofSeconds(100));
        play.startClock();
        world.time.set("2020-01-01T00:00Z");
        world.time.pass(Duration.ofSeconds(4));
        win(play);
        world.time.pass(Duration.ofSeconds(100));
        assertThat(play.millis()).isEqualTo(7000);
        assertThat(world.history()).singleElement().extracting(Round::millis).isEqualTo(7000L);
    }

    @Test
    void aRoundIsContinuedWithItsMovesHintsAndTime() {
        ActiveRound<?> play = fresh("classic");
        play.startClock();
        play.move(miss(play));
        world.time.pass(Duration.ofSeconds(9));
        play.askHint();

        RoundEnding ending = win(continued());
        assertThat(ending.round().moves()).startsWith(miss(play), Moves.HINT);
        assertThat(world.best("mastermind", "classic", true))
                .contains(new Best(2, 9000, LocalDate.parse("2026-12-25")));
        assertThat(world.best("mastermind", "classic", false)).isEmpty();
        assertThat(world.session().rounds().saves()).isEmpty();
    }

    @Test
    void pausingSavesTheTimeSinceTheLatestMove() {
        PlaySession session = world.session();
        ActiveRound<?> play =
                session.rounds().open(MASTERMIND, session.rounds().fresh(World.variant("mastermind", "classic")));
        play.startClock();
        play.move(miss(play));
        world.time.pass(Duration.ofSeconds(5));
        Runnable resume = session.rounds().pause();
        world.time.pass(Duration.ofSeconds(100));
        assertThat(continued().millis()).isEqualTo(5000);
        resume.run();
        world.time.pass(Duration.ofSeconds(1));
        assertThat(play.millis()).isEqualTo(6000);
    }

    @Test
    void aRefusedMoveCostsNothingAndNothingIsStoredBeforeAMove() {
        ActiveRound<?> play = fresh("classic");
        play.startClock();
        assertThat(play.move("12").refusal()).isPresent();
        play.stopClock();
        assertThat(play.round().moves()).isEmpty();
        play.giveUp();
        assertThat(play.ending().orElseThrow().standing()).isEqualTo(RoundEnding.Standing.NOT_STORED);
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void aRoundGivenUpCountsAsLost() {
        ActiveRound<?> play = fresh("classic");
        play.move(miss(play));
        continued().giveUp();
        assertThat(world.history())
                .singleElement()
                .extracting(Round::outcome)
                .isEqualTo(Optional.of(new Outcome(false, 1)));
        assertThat(world.store().history().bests().entries()).isEmpty();
    }

    @Test
    void oneDifficultyNeverOverwritesAnother() {
        ActiveRound<?> slow = fresh("easy");
        slow.move(miss(slow));
        assertThat(win(slow).standing()).isEqualTo(RoundEnding.Standing.FIRST);
        assertThat(win(fresh("classic")).standing()).isEqualTo(RoundEnding.Standing.FIRST);
        assertThat(win(fresh("classic")).newBest()).isFalse();
        assertThat(world.best("mastermind", "easy", false).map(Best::score)).contains(2);
    }

    @Test
    void guessesMadeInOneCopyCannotBeForgottenInAnother() {
        ActiveRound<?> first = fresh("classic");
        first.move(miss(first));
        ActiveRound<?> second = continued();
        first.move(miss(first));

        assertThat(second.move(World.winningMove(second.state())).refusal()).contains(Message.of("round.moved-on"));
        assertThat(win(second).round().outcome()).contains(new Outcome(true, 3));
    }

    @Test
    void aRoundOpenInTwoCopiesIsRecordedOnce() {
        ActiveRound<?> first = fresh("classic");
        first.move(miss(first));
        ActiveRound<?> second = continued();
        first.giveUp();

        assertThat(win(second).standing()).isEqualTo(RoundEnding.Standing.DUPLICATE);
        assertThat(world.history()).singleElement().matches(Round::givenUp);
        assertThat(world.store().history().bests().entries()).isEmpty();
    }

    @Test
    void aSeededRunIsRepeatablePracticeAndOffersNoSave() {
        fresh("classic").askHint();
        PlaySession seeded = world.session(OptionalLong.of(5));
        Round round = seeded.rounds().fresh(World.variant("guess", "easy"));
        assertThat(round.deal())
                .isEqualTo(world.session(OptionalLong.of(5))
                        .rounds()
                        .fresh(World.variant("guess", "easy"))
                        .deal());
        assertThat(seeded.rounds().fresh(World.variant("guess", "easy")).deal()).isNotEqualTo(round.deal());
        assertThat(seeded.rounds().saves()).isEmpty();
        assertThat(World.win(seeded, round).best()).isEmpty();
        assertThat(world.history()).hasSize(1);
    }

    @Test
    void aRetryKeepsTheAnswersBeforeItsMoveAndIsPractice() {
        ActiveRound<?> play = fresh("classic");
        play.move(miss(play));
        Round finished = win(play).round();
        PlaySession session = world.session();

        Set<Code> secrets = new HashSet<>();
        for (int i = 0; i < 10; i++) {
            MastermindState state = (MastermindState)
                    MASTERMIND.replay(session.rounds().retry(finished, 1)).state();
            assertThat(state.clues())
                    .isEqualTo(((MastermindState) play.state()).clues().subList(0, 1));
            secrets.add(state.secret());
        }
        assertThat(secrets).hasSizeGreaterThan(1);
        assertThat(World.win(session, session.rounds().retry(finished, 0)).newBest())
                .isFalse();
    }

    @Test
    void notesAreSavedWhenTheClockStopsAndAreNoMove() {
        ActiveRound<?> play = fresh("classic");
        play.startClock();
        play.note("pencil");
        play.stopClock();
        assertThat(continued().round().notes()).isEqualTo("pencil");
        assertThat(continued().round().moves()).isEmpty();
        continued().giveUp();
        assertThat(world.session().rounds().saves()).isEmpty();
        assertThat(world.history()).isEmpty();
    }

    @Test
    void aSeededRunContinuesItsOwnRounds() {
        PlaySession seeded = world.session(OptionalLong.of(5));
        Round round = seeded.rounds().choose(World.variant("mastermind", "classic"));
        seeded.rounds().open(MASTERMIND, round).move("1122");
        assertThat(seeded.rounds()
                        .choose(World.variant("mastermind", "classic"))
                        .moves())
                .containsExactly("1122");
        assertThat(world.session(OptionalLong.of(5)).rounds().saves()).isEmpty();
    }
}

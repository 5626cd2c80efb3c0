package hunch.play.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.base.Message;
import hunch.core.Round;
import hunch.games.puzzle.PuzzleState;
import hunch.play.PlaySession;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LadderTest extends InAWorld {
    private static Ladder ladder(PlaySession session) {
        return session.rounds().ladder(World.game("puzzle")).orElseThrow();
    }

    private static ActiveRound<?> open(PlaySession session, Round round) {
        ActiveRound<?> active = session.rounds().open(World.game(round.gameId()), round);
        active.startClock();
        return active;
    }

    /** W wins, H wins with a hint, M misses. */
    private RoundEnding play(PlaySession session, Round round, char how, int seconds) {
        ActiveRound<?> active = open(session, round);
        world.time.pass(Duration.ofSeconds(seconds));
        if (how == 'H') {
            active.askHint();
        }
        String solution = World.winningMove(active.state());
        active.move(how == 'M' ? (solution.startsWith("1") ? "2" : "1") + solution.substring(1) : solution);
        return active.ending().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "W1 W1, 1",
        "W1 W1 W1, 2",
        "W1 W1 H1 W1, 1",
        "W1 W1 M1 W1, 1",
        "M1 M1, 1",
        "W3, 3",
        "H3, 1",
        "W3 M3, 3",
        "W3 M3 M3, 2",
        "W3 M3 W3 M3, 3",
        "W3 M4 M4, 3",
        "W3 W1 W1 W1, 3",
        "W3 W3 W3, 4"
    })
    void theLevelFollowsFromTheHistory(String rounds, int expected) {
        PlaySession session = world.session();
        for (String round : rounds.split(" ", -1)) {
            play(session, ladder(session).fresh(round.charAt(1) - '0'), round.charAt(0), 5);
        }
        assertThat(ladder(session).level()).isEqualTo(expected);
        assertThat(ladder(world.session()).level()).as("in the next run").isEqualTo(expected);
    }

    @Test
    void playingAgainKeepsAChosenLevelUntilARoundMovesThePlayer() {
        PlaySession session = world.session();
        Round next = session.rounds()
                .again(play(session, ladder(session).fresh(3), 'M', 5).round());
        List<Integer> levels = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            levels.add(next.level().orElseThrow());
            next = session.rounds().again(play(session, next, 'W', 5).round());
        }
        assertThat(levels).containsExactly(3, 3, 3, 4);
    }

    @Test
    void theBestIsTheShortestTime() {
        PlaySession session = world.session();
        assertThat(Stream.of(30, 40, 20)
                        .map(seconds -> play(session, ladder(session).fresh(2), 'W', seconds)
                                .standing()))
                .containsExactly(
                        RoundEnding.Standing.FIRST, RoundEnding.Standing.COUNTED, RoundEnding.Standing.NEW_BEST);
        assertThat(world.best("puzzle", "3x4", false).orElseThrow().millis()).isEqualTo(20_000);
    }

    @Test
    void aPuzzleThatWasStudiedIsSavedWithItsTimeAndGivingItUpIsAMiss() {
        PlaySession session = world.session();
        ActiveRound<?> active = open(session, ladder(session).fresh(2));
        assertThat(active.stake()).isEqualTo(Stake.NOTHING);
        world.time.pass(Duration.ofSeconds(40));
        active.stopClock();

        PlaySession later = world.session();
        Round resumed = ladder(later).resume();
        assertThat(resumed).isEqualTo(active.round()).extracting(Round::millis).isEqualTo(40_000L);
        assertThat(ladder(later).choose(2)).isEqualTo(resumed);
        assertThat(open(later, resumed).stake()).isEqualTo(Stake.LOSS);
        open(later, resumed).giveUp();
        assertThat(world.history())
                .singleElement()
                .matches(round -> !round.won() && round.level().getAsInt() == 2);
    }

    @Test
    void aPuzzleThatWasMetIsNotDealtAgainWhileOthersRemain() {
        PlaySession session = world.session(OptionalLong.of(5));
        List<Object> met = new ArrayList<>();

        for (int round = 0; round < 8; round++) {
            Round next = ladder(session).fresh(1);
            met.add(((PuzzleState) next.replay().orElseThrow().state()).puzzle());
            play(session, next, 'W', 5);
        }

        assertThat(met).doesNotHaveDuplicates();
        assertThat(ladder(world.session(OptionalLong.of(5))).fresh(1).deal())
                .as("a seed repeats its run")
                .isEqualTo(world.history().get(0).deal());
    }

    @Test
    void anEndingTellsHowNearTheNextLevelIs() {
        PlaySession session = world.session();

        assertThat("WMWWW"
                        .chars()
                        .mapToObj(how -> play(session, ladder(session).fresh(1), (char) how, 5)
                                .levelNews()))
                .containsExactly(
                        Optional.of(Message.of("level.nearing", 1, 3, 2)),
                        Optional.empty(),
                        Optional.of(Message.of("level.nearing", 1, 3, 2)),
                        Optional.of(Message.of("level.nearing", 2, 3, 2)),
                        Optional.of(Message.of("level.reached", 2)));
    }
}

package hunch.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GoalTest {
    @Test
    void fewerGuessesWinAndThenTheShorterTime() {
        assertThat(Goal.FEWEST.compare(3, 900, 4, 100)).isNegative();
        assertThat(Goal.FEWEST.compare(4, 100, 4, 900)).isNegative();
        assertThat(Goal.FEWEST.compare(4, 900, 4, 100)).isPositive();
    }

    @Test
    void morePointsWinAndTimeDoesNotCount() {
        assertThat(Goal.MOST.compare(20, 900, 19, 100)).isNegative();
        assertThat(Goal.MOST.compare(20, 100, 20, 900)).isZero();
    }

    @Test
    void againstTheClockTheFigureIsWholeSecondsAndTwoOfThemArePlay() {
        assertThat(Goal.QUICKEST.figure(1, 61_999)).isEqualTo(61);
        assertThat(Goal.QUICKEST.countsAsPlay(1999)).isFalse();
        assertThat(Goal.QUICKEST.countsAsPlay(2000)).isTrue();
    }
}

package hunch.coach;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import java.util.List;
import org.junit.jupiter.api.Test;

class SplitTest {
    private static Split.Group group(int size, boolean wins) {
        return new Split.Group(Message.verbatim("answer"), size, wins);
    }

    @Test
    void groupsStandLargestFirstAndAnEmptyOneIsDropped() {
        Split split = new Split(List.of(group(1, true), group(0, false), group(3, false), group(4, false)));

        assertThat(split.sizes()).containsExactly(4, 3, 1);
        assertThat(split.secrets()).isEqualTo(8);
        assertThat(split.mostLeft()).isEqualTo(4);
    }

    @Test
    void aCertainAnswerTeachesNothingUnlessItWins() {
        Split winning = new Split(List.of(group(1, true)));

        assertThat(new Split(List.of(group(5, false))).teachesNothing()).isTrue();
        assertThat(winning.teachesNothing()).isFalse();
        assertThat(winning.mostLeft()).isZero();
    }
}

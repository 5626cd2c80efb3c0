package hunch.games.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Moves;
import hunch.core.Replay;
import hunch.games.mastermind.proof.Fact;
import hunch.games.mastermind.proof.Proof;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintsByMarksTest {
    private final PuzzleHints proofs = new PuzzleHints();
    private final Replay<PuzzleState> start =
            Replay.start(PuzzleGame.create(proofs).variants().find("3x4").orElseThrow(), 1185);
    private final Proof proof = proofs.proof(start.state().puzzle());

    private String firstHint(List<Fact> marks) {
        PuzzleState asked = start.play(Moves.HINT).orElseThrow().state();
        return Translator.of(Language.EN)
                .say(new HintsByMarks(proofs, () -> marks).given(asked).get(0).text());
    }

    @Test
    void withNoMarksTheHintIsTheFirstStep() {
        assertThat(firstHint(List.of())).startsWith("Step 1. ");
    }

    @Test
    void stepsThatTheMarksHoldArePassedOver() {
        List<Fact> allButTheLast = List.of(Fact.is(0, 2), Fact.is(1, 1));
        assertThat(firstHint(allButTheLast)).doesNotContainIgnoringCase("place 1 is", "place 2 is");
    }

    @Test
    void marksThatHoldTheWholeCodeNeedNoStep() {
        assertThat(firstHint(List.of(Fact.is(0, 2), Fact.is(1, 1), Fact.is(2, 2))))
                .isEqualTo("All is known: the code is 323.");
    }
}

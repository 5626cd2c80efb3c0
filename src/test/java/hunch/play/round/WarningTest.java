package hunch.play.round;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.base.Result;
import hunch.core.Setting;
import hunch.play.PlaySession;
import hunch.text.Language;
import hunch.text.Translator;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WarningTest extends InAWorld {
    private ActiveRound<?> after5656(String warnings) {
        PlaySession session = world.session(OptionalLong.of(World.CODE_1234));
        session.settings().change(Setting.WARNINGS, warnings);
        ActiveRound<?> round = session.rounds()
                .open(World.game("mastermind"), session.rounds().fresh(World.variant("mastermind", "classic")));
        round.move("5656");
        return round;
    }

    @Test
    void byDefaultNothingWarns() {
        assertThat(world.session().settings().get(Setting.WARNINGS)).isEqualTo("off");
        ActiveRound<?> round = after5656("off");
        assertThat(round.move("5111").refusal()).isEmpty();
        assertThat(round.round().hinted()).isFalse();
    }

    @Test
    void aGuessThatFitsEveryRowLeavesTheRoundUnaided() {
        ActiveRound<?> round = after5656("on");
        assertThat(round.move("1234").refusal()).isEmpty();
        assertThat(round.round().moves()).containsExactly("5656", "1234");
    }

    @Test
    void aRuledOutGuessIsHeldBackOnceAndMakesTheRoundAHintedOne() {
        ActiveRound<?> round = after5656("on");
        assertThat(round.move("5111")
                        .refusal()
                        .map(Translator.of(Language.EN)::say)
                        .orElseThrow())
                .startsWith(
                        "Row 1 rules out 5111: with that code it would have got 1 black, 0 white, but it got 0 black, 0 white.");
        assertThat(round.round().moves()).containsExactly("5656", "hint");
        assertThat(round.move("5111").refusal()).isEmpty();
        assertThat(round.round().moves()).containsExactly("5656", "hint", "5111");
    }

    @Test
    void warningsNeverAddAFourthHintToAGuess() {
        ActiveRound<?> round = after5656("on");
        IntStream.range(0, 3).forEach(hint -> round.askHint());
        assertThat(Stream.of("5111", "6111").map(round::move).map(Result::refusal))
                .allMatch(Optional::isPresent);
        assertThat(round.round().hints()).isEqualTo(3);
    }

    @Test
    void numberGuessingNeverWarns() {
        world.store().settings().set(Setting.WARNINGS, "on");
        assertThat(world.run("guess --difficulty easy --seed " + World.NUMBER_30, "50\n60\n30\nn\n")
                        .err())
                .isEmpty();
    }
}

package hunch.play.codes;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Round;
import hunch.play.PlaySession;
import java.math.BigInteger;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultCodesTest extends InAWorld {
    private static final Deal CLASSIC = Results.deal("mastermind", "classic", World.CODE_3632);
    private static final String CODE = Results.code(CLASSIC, 95, "1111 2345 hint 3662 3632");
    private static final String VARIANTS =
            "guess easy,guess hard,mastermind classic,mastermind easy,mastermind 6x10-12,dice 3,dice 10-hold,puzzle 4x6";

    private final ResultCodes codes = new ResultCodes(new GameCodes(World.CATALOG));

    static Stream<Deal> deals() {
        return Stream.of(VARIANTS.split(",")).map(name -> Results.deal(name.split(" ")[0], name.split(" ")[1], 7));
    }

    @ParameterizedTest
    @MethodSource("deals")
    void aRoundComesBackWithItsMovesHintsAndTime(Deal deal) {
        SeededRandom random = new SeededRandom(1);
        for (int i = 0; i < 8; i++) {
            Round round = Results.random(deal, random);
            String code = Results.code(round);

            assertThat(codes.decode(code).orElseThrow()).isEqualTo(round);
            assertThat(codes.decode(code.toLowerCase(Locale.ROOT).replace("-", ""))
                            .orElseThrow())
                    .isEqualTo(round);
        }
    }

    @Test
    void sixClassicGuessesInAnHourFitFortyCharactersAndShowNoGuess() {
        assertThat(Results.code(CLASSIC, 3600, "6666 6666 6666 6666 6666 3632"))
                .hasSizeLessThanOrEqualTo(40)
                .doesNotContain("3632", "6666");
    }

    @Test
    void theLongestRoundFitsTheLimit() {
        Deal widest = Results.deal("mastermind", "6x10-12", 7);

        assertThat(Results.code(
                        widest,
                        Integer.MAX_VALUE,
                        "hint hint hint 000000 ".repeat(12).strip()))
                .hasSizeLessThan(ResultCodes.LONGEST);
    }

    @Test
    void aRetryHasNone() {
        PlaySession session = world.session();
        Round retry = session.rounds().retry(Results.round(CLASSIC, 1, "1111 3632"), 1);

        assertThat(codes.encode(World.win(session, retry).round())).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("deals")
    void aSlipOrACutIsRefused(Deal deal) {
        SeededRandom random = new SeededRandom(2);
        String code = Base32.bare(Results.code(Results.random(deal, random)));
        for (int i = 0; i < 500; i++) {
            StringBuilder damaged = new StringBuilder(code);
            int place = random.below(code.length() - 1);
            char letter = Base32.ALPHABET.charAt(random.below(32));
            switch (i % 5) {
                case 0 -> damaged.setCharAt(place, letter);
                case 1 -> damaged.insert(place + 1, letter);
                case 2 -> damaged.deleteCharAt(place);
                case 3 -> damaged.deleteCharAt(place).insert(place + 1, code.charAt(place));
                default -> damaged.setLength(place);
            }
            if (!damaged.toString().equals(code)) {
                assertThat(codes.decode(damaged.toString()).refusal())
                        .as("%s", damaged)
                        .isPresent();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("deals")
    void aForgedResultIsALegalRoundOrIsRefusedAsImpossible(Deal deal) {
        SeededRandom random = new SeededRandom(3);
        BigInteger real = PackedPlay.pack(Results.random(deal, random)).orElseThrow();
        for (int i = 0; i < 30; i++) {
            Result<Round> forged = PackedPlay.unpack(deal, real.flipBit(random.below(real.bitLength() + 60)));

            forged.value()
                    .ifPresentOrElse(
                            round -> assertThat(round.replay().orElseThrow().outcome())
                                    .isPresent()
                                    .isEqualTo(round.outcome()),
                            () -> assertThat(forged.refusal().orElseThrow().key())
                                    .matches("duel.result.refuse.(illegal|surplus)"));
        }
    }

    @Test
    void anImpossibleResultNamesItsFault() {
        assertThat(PackedPlay.unpack(CLASSIC, BigInteger.valueOf(0b1111)).refusal())
                .contains(Message.of("duel.result.refuse.illegal", 4));
        assertThat(PackedPlay.unpack(CLASSIC, BigInteger.ONE.shiftLeft(100).multiply(BigInteger.valueOf(1297)))
                        .refusal())
                .contains(Message.of("duel.result.refuse.surplus"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", " %s.\r\n", "Ala: *%s*!", "(%s)", "_%s_", "look—%s—ha", "\u200E%s\u200F"})
    void aResultIsFoundInAChatMessage(String message) {
        assertThat(world.session()
                        .duels()
                        .read(message.formatted(CODE))
                        .orElseThrow()
                        .result())
                .isEqualTo(codes.decode(CODE).value());
    }

    @Test
    void aDamagedResultIsNotTakenForItsGameCode() {
        for (int length = 16; length < CODE.length(); length++) {
            String text = "My result is " + CODE.substring(0, length) + "\nhunch play " + CODE.substring(0, 14);

            assertThat(world.session().duels().read(text).refusal()).contains(Message.of("duel.result.refuse.slip"));
        }
    }

    @Test
    void ordinaryTextHoldsNoResult() {
        assertThat(world.session().chat("""
                nierozstrzygnietego well-thought-out-strategies 2026-12-29 +48-601-234-567 0123456789abcdef
                https://example.org/123e4567-e89b-12d3-a456-426614174000 hunch play 2VZB-ESHD-Y050—today
                """).orElseThrow().last().result()).isEmpty();
    }
}

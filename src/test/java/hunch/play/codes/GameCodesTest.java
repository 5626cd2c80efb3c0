package hunch.play.codes;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.World;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Replay;
import hunch.core.Variant;
import hunch.games.dice.DiceState;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class GameCodesTest {
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private final GameCodes codes = new GameCodes(World.CATALOG);

    public static String secret(Deal deal) {
        Object state = Replay.start(deal.variant(), deal.seed()).state();
        return state instanceof DiceState dice ? dice.drawnThrows().get(0).toString() : World.winningMove(state);
    }

    /** Released codes: if this fails, a code that someone kept now means another round. */
    @ParameterizedTest
    @CsvSource({
        "65HT-JA4J-KYJT, guess, medium, 123456789, 49",
        "2GE1-96G0-NYN1, mastermind, classic, 1099511627775, 3551",
        "RTBM-TF7X-325E, mastermind, hard, 0, 83876",
        "JFCV-1F05-1840, mastermind, 2x2-1, 7, 21",
        "X14K-6J1J-PQ4P, dice, 5-hold, 42, 1 4 4 1 6"
    })
    void aCodeMeansTheSameRoundForEver(String code, String game, String variant, long seed, String secret) {
        Deal deal = new Deal(World.variant(game, variant), seed);
        assertThat(codes.encode(deal)).isEqualTo(code);
        assertThat(codes.decode(code).value()).contains(deal);
        assertThat(secret(deal)).isEqualTo(secret);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2ge196g0nyn1", " 2GE1 96G0\u00A0NYN1 ", "2GEl–96GO–NYNI", "2-G-E-1-9-6-G-0-N-Y-N-1"})
    void caseSpacesHyphensAndLookalikesDoNotMatter(String typed) {
        assertThat(codes.decode(typed)).isEqualTo(codes.decode("2GE1-96G0-NYN1"));
    }

    @ParameterizedTest
    @CsvSource({
        "2GE1-96G0-NYN, length",
        "2GE1-96G0-NYN11, length",
        "2GE1-96G0-NYNU, slip",
        "566C-GAWB-4HFC, unknown",
        "KZ6V-D1NW-EWN5, unknown"
    })
    void aCodeThatIsNoneIsRefusedWithItsReason(String typed, String reason) {
        assertThat(codes.decode(typed).refusal().map(Message::key)).contains("code.refuse." + reason);
    }

    @Property(seed = "5", tries = 60)
    void everyWrongCharacterAndEverySwapIsCaught(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        List<? extends Variant<?>> variants =
                World.CATALOG.games().get(random.below(3)).variants().all();
        Deal deal = new Deal(variants.get(random.below(variants.size())), random.nextRoundSeed());
        String code = codes.encode(deal).replace("-", "");
        assertThat(codes.decode(code).value()).contains(deal);

        Set<String> slips = new HashSet<>();
        for (int place = 0; place < code.length(); place++) {
            for (char wrong : ALPHABET.toCharArray()) {
                slips.add(with(code, place, wrong));
            }
            for (int other = 0; other < place; other++) {
                slips.add(with(with(code, place, code.charAt(other)), other, code.charAt(place)));
            }
        }
        slips.remove(code);
        assertThat(slips).allMatch(slip -> codes.decode(slip).equals(Result.reject("code.refuse.slip")));
    }

    private Optional<Deal> found(String text) {
        return new ChatReader(codes, new DayCodes(World.CATALOG))
                .read(text, code -> false)
                .orElseThrow()
                .last()
                .gameCode()
                .value();
    }

    private static String with(String code, int place, char letter) {
        return code.substring(0, place) + letter + code.substring(place + 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hunch play %s",
                "Hunch · Dice · 5 dice · 2026-12-25\n14 points\nXXXX\nXXXX\nhunch play %s\n",
                "Game code: %s.",
                "try this one: `%s` good luck with that",
                "\u200B%s"
            })
    void aCodeIsFoundInALongerText(String text) {
        Deal deal = new Deal(World.variant("dice", "5"), 12345);
        assertThat(found(text.formatted(codes.encode(deal)))).contains(deal);
        assertThat(found("hunch play " + codes.encode(deal).replace('-', ' '))).contains(deal);
    }

    @Test
    void everyGameHasANumberOfItsOwnThatFitsInACode() {
        assertThat(World.CATALOG.games())
                .extracting(game -> game.codeNumber())
                .startsWith(0, 1, 2)
                .doesNotHaveDuplicates()
                .allMatch(number -> number < 8);
    }
}

package hunch.play.codes;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.Results;
import hunch.World;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Round;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DayCodesTest {
    private static final LocalDate DATE = LocalDate.of(2026, 12, 29);

    private final DayCodes codes = new DayCodes(World.CATALOG);

    @Test
    void aDayComesBackWithItsMovesHintsAndTimes() {
        SeededRandom random = new SeededRandom(1);
        for (int days = 0; days < 14; days++) {
            DayResult day = Results.randomDay(DATE.plusDays(days), random);
            String code = codes.encode(day);

            assertThat(codes.decode(code).orElseThrow()).isEqualTo(day);
            assertThat(codes.decode(code.toLowerCase(Locale.ROOT).replace("-", ""))
                            .orElseThrow())
                    .isEqualTo(day);
        }
    }

    @Test
    void aSlipOrACutIsRefusedAndNamedInAChatWhoseOtherCardsCount() {
        SeededRandom random = new SeededRandom(2);
        ChatReader reader = new ChatReader(new GameCodes(World.CATALOG), codes);
        String good = codes.encode(Results.randomDay(DATE, random));
        for (int i = 0; i < 1000; i++) {
            String code = codes.encode(Results.randomDay(DATE.plusDays(i % 2), random));
            String damaged = damaged(code, i % 5, random);
            if (!Base32.bare(damaged).equals(Base32.bare(code))) {
                Chat chat = reader.read("Max: " + damaged + "\nOla: " + good, kept -> false)
                        .orElseThrow();

                assertThat(chat.cards()).extracting(Chat.Card::name).as(damaged).containsExactly("Ola");
                assertThat(chat.problems())
                        .as(damaged)
                        .containsExactly(
                                Message.of("duel.compare.left-out", "Max", Message.of("duel.day.refuse.slip")));
            }
        }
    }

    private static String damaged(String code, int way, SeededRandom random) {
        StringBuilder damaged = new StringBuilder(code);
        int place = random.below(code.length() - 1);
        char letter = Base32.ALPHABET.charAt(random.below(32));
        switch (way) {
            case 0 -> damaged.setCharAt(place, letter);
            case 1 -> damaged.insert(place + 1, letter);
            case 2 -> damaged.deleteCharAt(place);
            case 3 -> damaged.deleteCharAt(place).insert(place + 1, code.charAt(place));
            default -> damaged.setLength(Math.max(place, "DAY-0".length()));
        }
        return damaged.toString();
    }

    @Test
    void aForgedDayIsLegalRoundsOrIsRefusedWithItsReason() {
        SeededRandom random = new SeededRandom(3);
        String real = Base32.bare(codes.encode(Results.randomDay(DATE, random)));
        Set<String> reasons = new HashSet<>();
        for (int i = 0; i < 1000; i++) {
            StringBuilder body = new StringBuilder(real.substring(0, real.length() - Check.LENGTH));
            body.setCharAt(7 + random.below(body.length() - 7), Base32.ALPHABET.charAt(random.below(32)));

            codes.decode(body + Check.DAY.of(body.toString()))
                    .orTell(reason -> reasons.add(reason.key()))
                    .ifPresent(day -> assertThat(day.rounds()).isNotEmpty().allMatch(Round::replaysToItsEnd));
        }
        assertThat(reasons).contains("labelled", "duel.day.refuse.impossible").doesNotContain("duel.day.refuse.slip");
    }

    @Test
    void aGameThatThisReleaseLacksIsBlamedOnANewerOne() {
        String body = "DAY0MA0" + "W1" + "0";

        assertThat(codes.decode(body + Check.DAY.of(body)).refusal()).contains(Message.of("code.refuse.unknown"));
    }

    @Test
    void neitherKindOfCodePassesForTheOther() {
        SeededRandom random = new SeededRandom(4);
        ResultCodes resultCodes = new ResultCodes(new GameCodes(World.CATALOG));
        for (int i = 0; i < 50; i++) {
            DayResult day = Results.randomDay(DATE, random);
            String body = Base32.bare(codes.encode(day)).substring(0, 30);

            assertThat(resultCodes.decode(codes.encode(day)).value()).isEmpty();
            assertThat(codes.decode(Results.code(day.rounds().get(1))).value()).isEmpty();
            assertThat(Check.DAY.of(body)).isNotEqualTo(Check.RESULT.of(body));
        }
    }
}

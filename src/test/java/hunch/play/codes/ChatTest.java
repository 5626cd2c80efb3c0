package hunch.play.codes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Names;
import hunch.text.Language;
import hunch.text.Translator;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTest extends InAWorld {
    private static final Deal CLASSIC = Results.deal("mastermind", "classic", World.CODE_3632);
    private static final String QUICK = Results.code(CLASSIC, 95, "1111 3632");
    private static final String CAREFUL = Results.code(CLASSIC, 200, "1123 2454 3632");
    private static final String GAME_CODE = QUICK.substring(0, 14);
    private static final DayCodes DAY_CODES = new DayCodes(World.CATALOG);
    private static final DayResult DAY = Results.randomDay(LocalDate.of(2026, 12, 29), new SeededRandom(1));
    private static final String CARD = DAY_CODES.encode(DAY);
    private static final String OTHER_CARD = DAY_CODES.encode(Results.randomDay(DAY.date(), new SeededRandom(2)));

    private Chat read(String text, Object... codes) {
        return world.session().chat(text.formatted(codes)).orElseThrow();
    }

    private static List<String> problems(Chat chat) {
        return chat.problems().stream().map(Translator.of(Language.EN)::say).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // WhatsApp on Android and on iOS
                "12/29/26, 8:20\u202fPM - Aleksandra K: Hunch 2026-12-29 · 5 days\nPuzzle 1:42\nOla: %s\n",
                "\u200e[29.12.2026, 20:20:11] +48 601 234 567: Hunch 2026-12-29\r\nPuzzle 1:42\r\nOla: %s\r\n",
                // Telegram, copied and exported as JSON and HTML
                "Aleksandra, [29.12.2026 20:20]\nHunch 2026-12-29\nPuzzle 1:42\nOla: %s\n\nBen, [29.12.2026 20:21]\nwow",
                "{\"from\": \"Aleksandra\", \"text\": \"Hunch 2026-12-29\\nPuzzle 1:42\\nOla: %s\"}",
                "<div class=\"text\">Hunch 2026-12-29<br>Puzzle 1:42<br>Ola: %s</div>",
                // Discord, Slack, an e-mail's quote, and a paste in a terminal
                "aleks_99 — Today at 8:20 PM\nHunch 2026-12-29\nOla: `%s`",
                "Aleksandra K  [8:20 PM]\nHunch 2026-12-29\nOla: *%s* (edited)",
                "On Tuesday Ola wrote:\n> > Puzzle 1:42\n> > Ola: %s",
                "Hunch 2026-12-29\rOla: %s\r",
                // The signed line after a time stamp or another sender
                "29/12/2026 8:20 p. m. - Ola: %s",
                "29/12/2026 8:20\u00a0p.\u00a0m. - Ola: %s",
                "29/12/26 20.20 - Ola: %s",
                "[20:20, 29.12.2026] Ola: %s",
                "[2026-12-29 20:20] Ben: > Ola: %s",
                "2026-12-29 20:20:11\tOla: %s",
                "Ola：%s",
                "Ola=%s",
                // Talk that is joined to the code
                "Ola: %s-beat that",
                "Ola: %s–ok",
                "Ola: %s—so-so."
            })
    void aSignedLineGivesItsName(String layout) {
        assertThat(read(layout, CARD).cards()).containsExactly(new Chat.Card("Ola", CARD, DAY));
        assertThat(read(layout, QUICK).results())
                .extracting(Chat.Entry::name, Chat.Entry::code)
                .containsExactly(tuple("Ola", QUICK));
        assertThat(read(layout, CARD).problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Oʻtkir", "007", "12:30", "> Ola = me", "Ola 🙂", "李", "3.14", "Anna-Maria, Jr.", "a\033[2Jb"})
    void aCleanedNameIsReadBackUnchanged(String typed) {
        String name = Names.clean(typed);

        assertThat(name).isNotEmpty().doesNotContain("\033");
        assertThat(read("Hunch\n%s: %s", name, CARD).cards())
                .extracting(Chat.Card::name)
                .containsExactly(name);
    }

    @Test
    void twoPeopleWhoSignTheSameCodeBothCountAndARepeatedPostCountsOnce() {
        Chat chat = read(
                "Ola: %s\nBen: %1$s\nOla: %s",
                CARD, CARD.toLowerCase(Locale.ROOT).replace("-", ""));

        assertThat(chat.cards()).containsExactly(new Chat.Card("Ola", CARD, DAY), new Chat.Card("Ben", CARD, DAY));
        assertThat(chat.problems()).isEmpty();
    }

    @Test
    void aSignedCodeCountsOnlyUnderItsSigners() {
        String text = "Ben: wow > %s\n%1$s\nOla: %1$s\nMax: is %1$s real?";

        assertThat(read(text, CARD).cards()).extracting(Chat.Card::name).containsExactly("Ola");
        assertThat(read(text, QUICK).results()).extracting(Chat.Entry::name).containsExactly("Ola");
    }

    @Test
    void aKeptCodeCountsOnlyWhereItIsSigned() {
        String text = "Ben: wow > %s\n%1$s\nMax: %1$s".formatted(CARD);

        assertThat(world.session().chat(text, CARD::equals).orElseThrow().cards())
                .extracting(Chat.Card::name)
                .containsExactly("Max");
        assertThat(world.session()
                        .chat("Ben: wow > " + CARD, CARD::equals)
                        .orElseThrow()
                        .cards())
                .isEmpty();
    }

    @Test
    void aShareTextOfAnEarlierReleaseStillReads() {
        Chat chat = read("""
                [29.12.2026, 15:04:11] Ala: Hunch · Mastermind · Classic
                2 guesses
                Accuracy 71%%, luck +2.48.
                X...
                XXXX
                My result is %s
                hunch play %s
                12/29/26, 3:04 PM - Ben: Mój wynik to %s
                """, QUICK, GAME_CODE, CAREFUL);

        assertThat(chat.results())
                .extracting(Chat.Entry::name, Chat.Entry::code)
                .containsExactly(tuple("", QUICK), tuple("Ben", CAREFUL));
        assertThat(chat.gameCodes()).containsExactly(CLASSIC);
    }

    @Test
    void ofTwoCodesOfOneNameAndRoundTheFirstCountsAndTheOtherIsNamed() {
        Chat results = read("Ola: %s\nOla: %s", CAREFUL, QUICK);
        Chat cards = read("Ola: %s\nOla: %s", CARD, OTHER_CARD);

        assertThat(results.results()).extracting(Chat.Entry::code).containsExactly(CAREFUL);
        assertThat(problems(results))
                .singleElement()
                .asString()
                .contains("Ola", QUICK)
                .doesNotContain(CAREFUL);
        assertThat(cards.roundsOf(DAY.rounds().get(0).deal()))
                .extracting(Chat.Entry::code)
                .containsExactly(CARD);
        assertThat(problems(cards)).singleElement().asString().contains("Ola", OTHER_CARD);
        assertThat(cards.withoutCards(card -> card.code().equals(CARD)).problems())
                .isEmpty();
    }

    @Test
    void aLaterCardThatOnlyAddsRoundsIsNoProblem() {
        String morning = DAY_CODES.encode(new DayResult(DAY.date(), DAY.rounds().subList(0, 1)));

        Chat chat = read("Ola: %s\nOla: %s", morning, CARD);

        assertThat(chat.cards()).extracting(Chat.Card::code).containsExactly(morning, CARD);
        assertThat(chat.problems()).isEmpty();
    }

    @Test
    void aDamagedCodeIsNamedAndTheOthersCount() {
        Chat chat = read(
                "Max: %s\n%s\nhunch play 2GE1-96G0-NYN2\nOla: %s",
                QUICK.substring(0, 20), CARD.substring(0, 30), CAREFUL);

        assertThat(chat.results()).extracting(Chat.Entry::name).containsExactly("Ola");
        assertThat(problems(chat))
                .satisfiesExactly(
                        result -> assertThat(result).startsWith("Max is left out. That result code is cut short"),
                        day -> assertThat(day)
                                .startsWith(CARD.substring(0, 20) + "… is left out. That day code is cut short"),
                        game -> assertThat(game).startsWith("2GE1-96G0-NYN2 is left out. That code has a typing slip"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s-beat that", "%s–ok", "well-made-game: %s, or well-made-game"})
    void aGameCodeIsFoundBesideTalk(String text) {
        assertThat(read(text, GAME_CODE).last().gameCode().value()).contains(CLASSIC);
        assertThat(read(text, GAME_CODE).last().result()).isEmpty();
    }

    @Test
    void aPileOfAccentsIsDropped() {
        assertThat(read("Ol%sa: %s", "\u0301".repeat(1000), CARD).cards())
                .extracting(Chat.Card::name)
                .containsExactly("Ola");
    }

    @Test
    void talkHoldsNoCodeAndNoProblem() {
        Chat chat = read("""
                Ben: day-to-day-2026 was a day-2 daylight2026 of mine, call 1234-5678-9012 or see IMG-20261229-WA0001.jpg
                Ola: https://example.org/123e4567-e89b-12d3-a456-426614174000?day=20261229 <Media omitted>
                """);

        assertThat(chat.problems()).isEmpty();
        assertThat(chat.last().result()).isEmpty();
    }

    @Test
    void aTextPastALimitIsRefusedWithTheLimit() {
        String crowd = IntStream.range(0, 200)
                .mapToObj(number -> "P" + number + ": " + CARD + "\n")
                .collect(Collectors.joining());

        assertThat(read(crowd).cards()).hasSize(200);
        assertThat(world.session().chat(crowd + "Ola: " + CARD).refusal())
                .contains(Message.of("duel.chat.refuse.many", 200));
        assertThat(world.session().chat(" ".repeat((16 << 20) + 1)).refusal())
                .contains(Message.of("duel.chat.refuse.large", "16 MiB"));
    }
}

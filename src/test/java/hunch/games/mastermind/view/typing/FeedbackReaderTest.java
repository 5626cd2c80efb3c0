package hunch.games.mastermind.view.typing;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import hunch.games.mastermind.Feedback;
import hunch.text.Language;
import hunch.text.Translator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FeedbackReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
        1 2 ! 1,2
        12 ! 1,2
        1,2 ! 1,2
        1-2 ! 1,2
        1+2 ! 1,2
        +1 +2 ! 1,2
        １ ２ ! 1,2
        1 bull and 2 cows ! 1,2
            2 cows 1 bull ! 1,2
            2 misplaced 1 exact ! 1,2
            2 misplaced, 1 in place ! 1,2
            2 not in place, 1 in place ! 1,2
            2 in the wrong place and 1 in the right place ! 1,2
            2 white pegs with 1 black key peg ! 1,2
            2 white 1 red ! 1,2
            2 krowy i 1 byk ! 1,2
            2 nie na miejscu, 1 na miejscu ! 1,2
            2 białe kołki oraz 1 czarny ! 1,2
            2 ta sigir va 1 ta buqa ! 1,2
            2 ta joyida emas, 1 ta joyida ! 1,2
            1c2b ! 1,2
            2○ 1● ! 1,2
        1 black, 2 white ! 1,2
        4 white 0 black ! 0,4
        white: 2, black: 1 ! 1,2
        2 whites and 1 black ! 1,2
        1 red 2 white ! 1,2
        2w1b ! 1,2
        b1 w2 ! 1,2
        1A2B ! 1,2
        2B1A ! 1,2
        1x 2o ! 1,2
        2- 1+ ! 1,2
        -2 +1 ! 1,2
        2 white ! 0,2
        3 black ! 3,0
            2 in the correct place ! 2,0
            1 correct, 2 misplaced ! 1,2
            2 przestawione, 1 trafiony ! 1,2
        0 ! 0,0
        2 oq 1 qora ! 1,2
        2 ta oq, 1 ta qora ! 1,2
        czarne: 1, białe: 2 ! 1,2
        2 biale 1 czarny ! 1,2
        2b 1c ! 1,2
        BWW ! 1,2
        w b w ! 1,2
        ABB ! 1,2
        +-- ! 1,2
        Xoo. ! 1,2
        ●○○· ! 1,2
        .... ! 0,0
        XXXX ! 4,0
        """)
    void labelsAndSignsAreObeyed(String typed, String meant) {
        assertThat(FeedbackReader.read(4, typed).value().map(Feedback::toString))
                .contains(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
        BB ! mastermind.refuse.letter-b
        2B ! mastermind.refuse.letter-b
        ABW ! mastermind.refuse.letter-b
        1b 2b ! mastermind.refuse.letter-b
        1 white 2 ! mastermind.refuse.labels
        1 black 2 black ! mastermind.refuse.labels
        2 ! mastermind.breaker.answers
        1 2 1 ! mastermind.breaker.answers
        maybe ! mastermind.breaker.answers
            2 ducks 1 goose ! mastermind.refuse.word
            1 black 2 maybe ! mastermind.refuse.word
            -1,2 ! mastermind.refuse.negative
            1,-2 ! mastermind.refuse.negative
            -1 -2 ! mastermind.refuse.negative
            2,? ! mastermind.refuse.one-count
            ?,0 ! mastermind.refuse.one-count
            2 correct ! mastermind.refuse.vague
            0 correct ! mastermind.refuse.vague
            right: 2 ! mastermind.refuse.vague
            2 correct colours ! mastermind.refuse.vague
            2 trafione ! mastermind.refuse.vague
            2 ta toʻgʻri ! mastermind.refuse.vague
        3 2 ! mastermind.refuse.answer
        XXXo ! mastermind.refuse.answer
        """)
    void whatIsUnclearOrImpossibleIsRefusedWithItsReason(String typed, String reason) {
        assertThat(FeedbackReader.readPossible(4, typed).refusal().map(Message::key))
                .contains(reason);
    }

    @Test
    void aVagueAnswerIsToldBothWaysToWriteIt() {
        assertThat(Translator.of(Language.EN)
                        .say(FeedbackReader.read(5, "2 correct").refusal().orElseThrow()))
                .contains("2,0", "2,?");
    }

    @ParameterizedTest
    @EnumSource
    void whatHunchWritesItReads(Language language) {
        Feedback keys = new Feedback(1, 2);
        assertThat(FeedbackReader.read(4, Translator.of(language).say(keys.message()))
                        .value())
                .contains(keys);
    }
}

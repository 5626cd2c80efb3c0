package hunch.store;

import static hunch.store.Rounds.TODAY;
import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.daily;
import static hunch.store.Rounds.givenUp;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.play;
import static hunch.store.Rounds.taking;
import static hunch.store.Rounds.won;
import static hunch.store.TestHome.best;
import static hunch.store.TestHome.startUp;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.core.Best;
import hunch.core.Bests;
import hunch.core.Deal;
import hunch.core.Round;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordTest extends InTemporaryHome {
    @Test
    void nothingIsCreatedBeforeThereIsSomethingToKeep() {
        assertThat(startUp(store)).isEmpty();
        assertThat(store.history().rounds()).isEmpty();
        assertThat(store.saves().daily("guess", TODAY)).isEmpty();
        assertThat(store.costs().summaries()).isEmpty();
        store.costs().remember(Map.of());
        assertThat(new Backups(store).reset().orElseThrow()).isEmpty();

        assertThat(home.root()).doesNotExist();
    }

    @Test
    void aRoundAndItsBestSurviveARestart() {
        assertThat(store.record(won(1, 4))).isEqualTo(RoundAdded.NEW_BEST);

        assertThat(home.rounds()).containsExactly(won(1, 4));
        assertThat(home.open().history().bests().of(Rounds.variant("guess", "easy"), false))
                .contains(new Best(4, 4000, TODAY));
        assertThat(store.takeNotices()).isEmpty();
    }

    @Test
    void fewerAttemptsWinAndThenTheShorterTime() {
        store.record(won(1, 4));

        assertThat(store.record(taking(1, won(2, 5)))).isEqualTo(RoundAdded.KEPT);
        assertThat(store.record(won(3, 4))).isEqualTo(RoundAdded.KEPT);
        assertThat(store.record(taking(3999, won(4, 4)))).isEqualTo(RoundAdded.NEW_BEST);
        assertThat(store.record(taking(99_000, won(5, 3)))).isEqualTo(RoundAdded.NEW_BEST);
    }

    @Test
    void theEarlierThrowKeepsATieHoweverSlowItWas() {
        Deal deal = new Deal(Rounds.variant("dice", "5"), 7);
        store.record(play(begun(1, deal, Round.Kind.FREE, TODAY), "throw"));

        Round faster = taking(1, play(begun(2, deal, Round.Kind.FREE, TODAY.plusDays(1)), "throw"));

        assertThat(store.record(faster)).isEqualTo(RoundAdded.KEPT);
        assertThat(store.history()
                        .bests()
                        .of(Rounds.variant("dice", "5"), false)
                        .map(Best::date))
                .contains(TODAY);
    }

    @Test
    void lostAndPracticeRoundsAreKeptButSetNoBest() {
        assertThat(store.record(missed(begun(1), 10))).isEqualTo(RoundAdded.KEPT);
        assertThat(store.record(givenUp(begun(2)))).isEqualTo(RoundAdded.KEPT);
        assertThat(store.record(won(3, 1).asPractice())).isEqualTo(RoundAdded.KEPT);

        assertThat(home.rounds()).hasSize(3);
        assertThat(store.history().bests().entries()).isEmpty();
    }

    @Test
    void hintedRoundsAndOtherVariantsKeepBestsOfTheirOwn() {
        store.record(won(begun(1, "guess", "hard"), 1));
        store.record(won(2, 5));
        store.record(won(play(begun(3), "hint"), 2));

        Bests scores = home.open().history().bests();
        assertThat(scores.of(Rounds.variant("guess", "easy"), false).map(Best::score))
                .contains(5);
        assertThat(scores.of(Rounds.variant("guess", "easy"), true).map(Best::score))
                .contains(2);
        assertThat(scores.of(Rounds.variant("guess", "hard"), true)).isEmpty();
        assertThat(scores.entries().map(entry -> entry.variant().id())).containsOnly("easy", "hard");
    }

    @Test
    void scoresPrintAsTheirFileReads() throws IOException {
        store.record(won(1, 4));

        assertThat(store.history().bestsAsJson())
                .isEqualTo(home.read("scores.json"))
                .isEqualTo("""
                {
                  "version": 1,
                  "best": {
                    "guess": {
                      "easy": {
                        "unaided": {
                          "score": 4,
                          "millis": 4000,
                          "date": "2026-12-25"
                        }
                      }
                    }
                  }
                }
                """);
    }

    @Test
    void scoresPrintNoControlCodeFromTheFile() throws IOException {
        home.write("scores.json", "{\"version\":1,\"best\":{},\"\\u001b[2J\":\"\u007f\u009b31m\u202eż\"}");

        assertThat(store.history().bestsAsJson()).matches("[ -~\n]*").contains("\\u009B31m");
    }

    @Test
    void oneCopySeesWhatAnotherRecorded() {
        store.record(won(1, 5));
        home.open().record(won(2, 2));

        assertThat(best(store)).isEqualTo(2);
        assertThat(store.record(won(3, 3))).isEqualTo(RoundAdded.KEPT);
    }

    @Test
    void aRoundOpenInTwoCopiesIsRecordedOnce() throws IOException {
        home.open().record(won(1, 5));

        assertThat(store.record(won(1, 2))).isEqualTo(RoundAdded.DUPLICATE);
        assertThat(home.read("history.jsonl")).hasLineCount(1);
        assertThat(best(store)).isEqualTo(5);
    }

    @Test
    void aRoundIsRecordedOnceHoweverLongItStayedOpen() {
        store = home.started();
        store.saves().save(missed(begun(1), 1));
        Store other = home.open();
        for (int number = 1; number <= 100; number++) {
            other.record(won(number, 5));
        }

        store.saves().save(missed(begun(1), 2));

        assertThat(store.saves().latest()).isEmpty();
        assertThat(store.record(won(1, 3))).isEqualTo(RoundAdded.DUPLICATE);
    }

    @Test
    void aSecondGoAtADailyIsPractice() {
        home.open().record(givenUp(daily(1, "guess", TODAY)));
        Round second = won(daily(2, "guess", TODAY), 1);

        assertThat(store.record(second)).isEqualTo(RoundAdded.AS_PRACTICE);
        assertThat(home.rounds()).endsWith(second.asPractice());
        assertThat(best(store)).isZero();
    }

    @Test
    void aPendingInterruptLosesNoRound() {
        Thread.currentThread().interrupt();
        store.record(won(1, 4));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(home.rounds()).hasSize(1);
    }
}

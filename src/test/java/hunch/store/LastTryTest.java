package hunch.store;

import static hunch.store.Rounds.begun;
import static hunch.store.Rounds.missed;
import static hunch.store.Rounds.won;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Three rounds are finished and one is left open on a full disk, and then the program ends. */
class LastTryTest extends InTemporaryHome {
    private final FaultyDisk disk = new FaultyDisk();

    @BeforeEach
    void playOnAFullDisk() {
        store = home.open(disk);
        disk.failFrom(0);
        for (int number = 1; number <= 3; number++) {
            store.saves().save(missed(begun(number), 1));
            store.record(won(number, 6 - number));
        }
        store.saves().save(missed(begun(4), 2));
        assertThat(TestHome.noticeKeys(store)).containsExactly("store.cannot-write");
    }

    @Test
    void withRoomAgainEverythingIsStoredWithoutAWord() {
        disk.mend();
        store.flush();

        assertThat(store.takeNotices()).isEmpty();
        assertThat(TestHome.best(home.open())).isEqualTo(3);
        assertThat(home.rounds()).containsExactly(won(1, 5), won(2, 4), won(3, 3));
        assertThat(home.open().saves().latest()).containsExactly(missed(begun(4), 2));
    }

    @Test
    void withoutRoomTheLossIsCountedOnce() {
        store.flush();
        store.flush();

        assertThat(store.takeNotices()).containsExactly(lost("store.lost.rounds", 3), lost("store.lost.moves", 1));
    }

    @Test
    void asManyRoundsAsFitAreStored() {
        // The steps are: create the folder, append, sync the folder, append.
        disk.failAt(3);
        store.flush();

        assertThat(home.rounds()).containsExactly(won(1, 5));
        assertThat(store.takeNotices()).containsExactly(lost("store.lost.rounds", 2));
    }

    @Test
    void aDiscardedRoundIsNotBroughtBack() {
        store.saves().discard(missed(begun(4), 2));
        disk.mend();
        store.flush();

        assertThat(home.open().saves().latest()).isEmpty();
    }

    private Message lost(String key, int rounds) {
        return Message.of(key, rounds, home.root().toString(), Message.verbatim("No space left on device"));
    }
}

package hunch.play.progress;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.play.PlaySession;
import java.util.List;
import org.junit.jupiter.api.Test;

class PastRoundsTest extends InAWorld {
    private void play(String game, String variant, String time) {
        world.time.set(time + "+01:00");
        PlaySession session = world.session();
        World.win(session, session.rounds().fresh(World.variant(game, variant)));
    }

    @Test
    void aRunEndsAtAnotherVariantAnotherGameAndMidnight() {
        play("dice", "5", "2026-12-24T23:58");
        play("dice", "5", "2026-12-25T00:01");
        play("dice", "5", "2026-12-25T00:02");
        play("guess", "easy", "2026-12-25T00:03");
        play("dice", "5", "2026-12-25T00:04");
        play("dice", "6", "2026-12-25T00:05");
        play("dice", "5-hold", "2026-12-25T00:06");
        play("dice", "5-hold", "2026-12-25T00:07");
        assertThat(PastRounds.rows(world.session().finishedRounds().newestFirst()))
                .extracting(row -> row.rounds().size())
                .containsExactly(1, 1, 1, 1, 1, 2, 1);
    }

    @Test
    void rowsNameTheirOwnRoundsWhenTheFileIsOutOfOrderOrTimesAreEqual() {
        for (String time : List.of("12:00", "09:00", "12:00", "15:00", "09:00", "12:00")) {
            play("dice", "10", "2026-12-25T" + time);
        }
        PastRounds run =
                PastRounds.rows(world.session().finishedRounds().newestFirst()).get(0);

        assertThat(run.averageScore())
                .isEqualTo(world.history().stream()
                        .mapToInt(round -> round.outcome().orElseThrow().score())
                        .average()
                        .orElseThrow());
        assertThat(run.unfolded()).extracting(PastRounds::latest).containsExactlyInAnyOrderElementsOf(world.history());
    }
}

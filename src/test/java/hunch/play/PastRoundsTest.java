package hunch.play;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.World;
import hunch.core.Round;
import hunch.play.records.PastRounds;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PastRoundsTest extends InAWorld {
    private void play(String game, String variant, String time) {
        world.time.set(time + "+01:00");
        PlaySession session = world.session();
        World.win(session, session.fresh(game, variant));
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
        PastRounds past = world.session().records().history();

        assertThat(past.rows(Optional.empty()))
                .extracting(PastRounds.Row::rounds)
                .containsExactly(1, 1, 1, 1, 1, 2, 1);
        assertThat(past.rows(Optional.of("guess"))).containsExactly(new PastRounds.Row(4, 1, 1));
    }

    @Test
    void rowsNameTheirOwnRoundsWhenTheFileIsOutOfOrderOrTimesAreEqual() {
        for (String time : List.of("12:00", "09:00", "12:00", "15:00", "09:00", "12:00")) {
            play("dice", "10", "2026-12-25T" + time);
        }
        PastRounds past = world.session().records().history();
        PastRounds.Row run = past.rows(Optional.empty()).get(0);

        assertThat(run.score())
                .isEqualTo(world.history().stream()
                        .mapToInt(round -> round.outcome().orElseThrow().score())
                        .sum());
        assertThat(past.unfold(run))
                .hasSize(6)
                .allMatch(row -> past.get(row.index())
                                .flatMap(Round::outcome)
                                .orElseThrow()
                                .score()
                        == row.score());
    }
}

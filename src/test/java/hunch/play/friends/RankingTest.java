package hunch.play.friends;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Round;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RankingTest extends InAWorld {
    private static final Deal THIRTY = Results.deal("guess", "easy", World.NUMBER_30);
    private static final Deal DICE = Results.deal("dice", "5-hold", World.DICE_15225);

    private ResultTable table(Comparison.Kind kind, Round... rounds) {
        List<Comparison.Player> players = Stream.of(rounds)
                .map(round -> new Comparison.Player(Message.verbatim("?"), round))
                .toList();
        Comparison comparison = new Comparison(kind, World.game(rounds[0].gameId()), players, false);
        return ResultTable.of(comparison, world.session().reviews(), share -> {});
    }

    @Test
    void unaidedWinsComeFirstThenWinsWithHintsThenLossesWhichTie() {
        ResultTable table = table(
                Comparison.Kind.GROUP,
                Results.round(THIRTY, 1, "give-up"),
                Results.round(THIRTY, 1, "hint 30"),
                Results.round(THIRTY, 1, "1 2 3 4 5 6 7 8 9 10"),
                Results.round(THIRTY, 9, "1 2 3 30"));

        assertThat(table.rows()).extracting(ResultTable.Row::player).containsExactly(3, 1, 0, 2);
        assertThat(table.rows()).extracting(ResultTable.Row::place).containsExactly(1, 2, 3, 3);
    }

    @Test
    void aRoundWithHintsPlaysBestOnlyAmongRoundsWithHints() {
        Round careful = Results.round(THIRTY, 1, "hint 50 25 37 31 28 29 30");

        assertThat(table(Comparison.Kind.GROUP, careful, Results.round(THIRTY, 1, "1 2 3 30"))
                        .playedBest())
                .extracting(ResultTable.Row::player)
                .containsExactly(1);
        assertThat(table(Comparison.Kind.GROUP, careful, Results.round(THIRTY, 1, "hint 1 2 3 30"))
                        .playedBest())
                .extracting(ResultTable.Row::player)
                .containsExactly(0);
    }

    @ParameterizedTest
    @EnumSource(names = {"MATCH", "GROUP"})
    void diceThatWereGivenUpTopNoTableWhateverTheirPoints(Comparison.Kind kind) {
        List<Round> finished = IntStream.range(0, 200)
                .mapToObj(seed -> Results.random(DICE, new SeededRandom(seed)))
                .filter(round -> round.won() && !round.hinted())
                .toList();
        Round poor = Collections.min(
                finished,
                Comparator.comparing(round -> round.outcome().orElseThrow().score()));
        List<String> good = Duels.coachOn(World.game("dice"), poor).moves();
        Round givenUp = Results.round(DICE, 1, String.join(" ", good.subList(0, good.size() - 1)) + " give-up");

        List<ResultTable.Row> rows = table(kind, givenUp, poor).rows();

        assertThat(rows).extracting(ResultTable.Row::player).containsExactly(1, 0);
        assertThat(rows.get(1).total()).isGreaterThan(rows.get(0).total());
    }

    @ParameterizedTest
    @CsvSource({
        "30, 50 30, AHEAD",
        "1 30, 50 30, LEVEL",
        "1 2 30, 50 30, BEHIND",
        "hint 30, 50 30, BEHIND",
        "hint 30, give-up, AHEAD",
        "give-up, give-up, BOTH_LOST"
    })
    void theCoachIsJudgedInTheSameOrder(String own, String coach, AgainstCoach expected) {
        assertThat(AgainstCoach.of(World.game("guess"), Results.round(THIRTY, 9, own), Results.round(THIRTY, 0, coach)))
                .isEqualTo(expected);
    }
}

package hunch.play.friends;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.InAWorld;
import hunch.Results;
import hunch.World;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Round;
import hunch.core.State;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.codes.GameCodesTest;
import hunch.play.round.ActiveRound;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriendsTest extends InAWorld {
    private static final Game<?> GUESS = World.game("guess");
    private static final Game<?> DICE = World.game("dice");

    @ParameterizedTest
    @CsvSource({
        "guess, hard, 1",
        "guess, easy, 100",
        "mastermind, classic, 3632",
        "mastermind, easy, 6142",
        "mastermind, 6x10-12, 090807",
        "mastermind, 6x10-5-unique, 018273",
        "mastermind, 2x2-1-unique, 21"
    })
    void aChallengeIsAnOrdinaryCodeThatDrawsTheSecret(String game, String variant, String secret) {
        PlaySession session = world.session();
        Set<String> codes = new HashSet<>();
        for (int i = 0; i < 3; i++) {
            String code = session.friends().challenge(World.variant(game, variant), Optional.of(secret));
            Deal deal = session.codes().decode(code).orElseThrow();
            assertThat(deal.variant().id()).isEqualTo(variant);
            assertThat(GameCodesTest.secret(deal)).isEqualTo(secret);
            assertThat(session.dailies().roundOfCode(deal).kind()).isEqualTo(Round.Kind.PRACTICE);
            codes.add(code);
        }
        assertThat(codes).hasSize(3);
    }

    private Destination opened(String code) {
        PlaySession session = world.session();
        return session.destinations().accept(session.duels().read(code).orElseThrow());
    }

    @Test
    void whoeverSetTheSecretSeesAReplyAtOnceAndIsInNoTableOfIt() {
        String code = world.session().friends().challenge(World.variant("guess", "easy"), Optional.of("42"));
        Deal deal = world.session().codes().decode(code).orElseThrow();
        String reply = Results.code(deal, 9, "50 42");

        assertThat(world.run("play " + reply).out()).contains("1. Friend: 2 ").doesNotContain("You");
        assertThat(opened(code)).isEqualTo(new Destination.PlayCode(deal));

        World.win(world.session(), world.session().dailies().roundOfCode(deal));
        assertThat(world.run("play " + reply).out()).contains("1. Friend: 2 ").doesNotContain("You");
        assertThat(world.run("compare Ala=" + reply).out())
                .contains("1. Ala: 2 ")
                .doesNotContain("You");
    }

    @Test
    void whoeverDrewTheSecretUnseenPlaysBeforeSeeingAReply() {
        String code = world.session().friends().challenge(World.variant("guess", "easy"), Optional.empty());
        Deal deal = world.session().codes().decode(code).orElseThrow();

        assertThat(opened(Results.code(deal, 9, "give-up"))).isInstanceOf(Destination.StartDuel.class);
    }

    private static void play(Match<?> match, int setter, int guesser, String secret, String... moves) {
        assertThat(match.stage()).isEqualTo(new Match.SetSecret(setter, guesser));
        match.setSecret((Match.SetSecret) match.stage(), Optional.of(secret));
        assertThat(match.stage()).isEqualTo(new Match.Go(guesser, 0));
        ActiveRound<?> round = match.roundOf((Match.Go) match.stage());
        assertThat(round.hasHint()).isFalse();
        Stream.of(moves).forEach(move -> assertThat(round.move(move).refusal()).isEmpty());
    }

    @Test
    void theLuckyPlayerWinsAndTheCarefulOnePlayedBest() {
        Match<?> match =
                world.session().friends().match(GUESS, MatchPlan.numbered(World.variant("guess", "easy"), 3, 1));
        play(match, 0, 1, "2", "1", "2");
        play(match, 1, 2, "12", "50", "25", "12");
        assertThat(match.underWay()).isTrue();
        play(match, 2, 0, "7", "50", Moves.GIVE_UP);

        assertThat(match.stage()).isEqualTo(new Match.Over());
        ResultTable table = ResultTable.of(match.comparison(), world.session().reviews(), share -> {});
        assertThat(table.rows()).extracting(ResultTable.Row::total).containsExactly(2, 3, 11);
        assertThat(table.winners()).extracting(ResultTable.Row::player).containsExactly(1);
        assertThat(table.playedBest()).extracting(ResultTable.Row::player).containsExactly(2);
        assertThat(table.rows().get(1).accuracy()).hasValueCloseTo(100.0, within(1e-9));
        assertThat(table.rows().get(1).luck()).isCloseTo(5.8 - 3, within(1e-9));
        assertThat(table.rows().get(2).accuracy()).isEmpty();
        assertThat(world.folder()).doesNotExist();
    }

    @Test
    void roundsAddUpAnUnbrokenSecretCountsOneMoreThanTheLimitAndATieIsShared() {
        Match<?> match =
                world.session().friends().match(GUESS, MatchPlan.numbered(World.variant("guess", "hard"), 2, 2));
        play(match, 0, 1, "9", "1", "2", "3");
        play(match, 1, 0, "9", "1", "9");
        assertThat(match.legNumber()).isEqualTo(2);
        play(match, 0, 1, "9", "9");
        play(match, 1, 0, "9", "1", "2", "9");
        assertThat(ResultTable.of(match.comparison(), world.session().reviews(), share -> {})
                        .rows())
                .allMatch(row -> row.total() == 5 && row.place() == 1);
        assertThat(match.rematch().stage()).isEqualTo(new Match.SetSecret(0, 1));
    }

    private static <S extends State<S>> List<Integer> playOut(Match<S> match) {
        List<Integer> order = new ArrayList<>();
        while (match.stage() instanceof Match.Go go) {
            order.add(go.player());
            ActiveRound<S> round = match.roundOf(go);
            while (match.isStillPlaying(go, round)) {
                round.move(World.winningMove(round.state()));
            }
        }
        return order;
    }

    @Test
    void diceGoTurnAndTurnAboutInHoldModeEachWithDiceOfTheirOwn() {
        Match<?> match = world.session().friends().match(DICE, MatchPlan.numbered(World.variant("dice", "4"), 2, 2));
        assertThat(playOut(match))
                .isEqualTo(IntStream.range(0, 20).map(go -> go % 2).boxed().toList());
        assertThat(match.entries())
                .extracting(entry -> entry.round().round().deal())
                .doesNotHaveDuplicates()
                .allMatch(deal -> deal.variant().id().equals("4-hold"));
        assertThat(ResultTable.of(match.comparison(), world.session().reviews(), share -> {})
                        .rows()
                        .get(0)
                        .total())
                .isEqualTo(Math.max(match.total(0), match.total(1)));
    }
}

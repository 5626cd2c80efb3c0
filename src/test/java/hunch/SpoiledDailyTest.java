package hunch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Comparison;
import hunch.play.friends.MatchPlan;
import hunch.play.learn.Drill;
import hunch.play.round.ActiveRound;
import hunch.ui.Player;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries every way to see a daily before playing it. A new way to show a round belongs here. */
class SpoiledDailyTest extends InAWorld {
    private static final String PRACTICE_ID = "00000000000000aa";
    private static final String SAVE_ID = "00000000000000bb";

    enum When {
        TODAY,
        TOMORROW,
        PAST_AND_BEGUN
    }

    static Stream<Arguments> dailies() {
        return Stream.of("guess", "mastermind", "dice", "puzzle")
                .flatMap(game -> Stream.of(When.values()).map(when -> Arguments.of(game, when)));
    }

    @ParameterizedTest
    @MethodSource("dailies")
    void nothingShowsADailyUntilItIsPlayed(String gameId, When when) throws IOException {
        // At this hour it is already tomorrow in Tashkent.
        world.time.set("2026-12-25T22:00+01:00");
        Game<?> game = World.game(gameId);
        LocalDate date = world.session().today().plusDays(when == When.TOMORROW ? 1 : 0);
        if (when == When.PAST_AND_BEGUN) {
            begin(game);
            world.time.pass(Duration.ofDays(5));
        }
        Attempts attempts = new Attempts(game, date);

        attempts.review();
        attempts.compareInPlainMode();
        attempts.compareAsJson();
        attempts.compareOnScreen();
        attempts.openTheLeague();
        attempts.playItsCodes();
        attempts.openTheCalendar();
        attempts.useAnotherVariant();
        attempts.chooseItsSeed();
        attempts.useOwnPractice();
        attempts.playItAtLast();
    }

    private void begin(Game<?> game) {
        PlaySession session = world.session();
        ActiveRound<?> round = session.rounds().open(game, session.dailies().today(game));
        round.note("begun");
        round.startClock();
        round.stopClock();
    }

    /** Runs SplitMix64 backwards: returns the seed whose first number is {@code first}. */
    private static long seedThatGives(long first) {
        long mixed = (first ^ first >>> 31 ^ first >>> 62) * 0x319642B2D24D8EC3L;
        mixed = (mixed ^ mixed >>> 27 ^ mixed >>> 54) * 0x96DE1B173F119089L;
        return (mixed ^ mixed >>> 30 ^ mixed >>> 60) - 0x9E3779B97F4A7C15L;
    }

    /** The ways in to one daily, of which a friend has sent a winning result. */
    private final class Attempts {
        private final Game<?> game;
        private final LocalDate date;
        private final Deal deal;
        private final Round friends;
        private final String code;
        private final String result;
        private final String refusal;

        Attempts(Game<?> game, LocalDate date) {
            this.game = game;
            this.date = date;
            this.deal = Deal.daily(game, date);
            this.friends = won(deal);
            this.code = world.session().codes().encode(deal);
            this.result = Results.code(friends);
            this.refusal = "Play this daily first: hunch play " + code;
        }

        private static Round won(Deal deal) {
            Replay<?> replay = Replay.start(deal.variant(), deal.seed());
            while (replay.outcome().isEmpty()) {
                replay = replay.play(World.winningMove(replay.state())).orElseThrow();
            }
            return Round.ofAnother(deal, replay, 0);
        }

        private void isRefused(String command) {
            World.Run run = world.run(command);
            assertThat(run.status()).as(command).isNotZero();
            assertThat(run.out()).as(command).isEmpty();
            assertThat(run.err()).as(command).contains(refusal);
        }

        private void isTheDaily(Round round) {
            assertThat(round.isDaily(game.id(), date))
                    .as("%s is the daily", round)
                    .isTrue();
        }

        void review() {
            isRefused("review " + result);
            isRefused("review --json " + result);
        }

        /** Every line is matched whole, so that no move, luck or habit can stand among them. */
        void compareInPlainMode() {
            String figures = game.coach().isPresent() ? ", accuracy \\d+% [🟩🟨❌]+" : " in 0:00";
            for (World.Run run : List.of(
                    world.run("compare Ala=" + result + " Ben=" + result),
                    world.run("compare -", "Ala: " + result + "\nBen: " + result))) {
                assertThat(run.out())
                        .matches("Results · .*\n(1\\. (Ala|Ben): [\\w ]+" + figures + "\n){2}A tie for everyone.\n"
                                + refusal + "\n");
            }
        }

        void compareAsJson() throws IOException {
            JsonNode table = tableAsJson();
            assertThat(table.findValues("moves")).isNotEmpty().allMatch(JsonNode::isNull);
            assertThat(table.findValues("luck")).isNotEmpty().allMatch(JsonNode::isNull);
            assertThat(table.at("/coach/score").isNull()).isEqualTo(game.coach().isPresent());
            assertThat(table.at("/players/0/score").asInt())
                    .isEqualTo(friends.outcome().orElseThrow().score());
            assertThat(table.at("/players/0/accuracy").isNumber())
                    .isEqualTo(game.coach().isPresent());
        }

        private JsonNode tableAsJson() throws IOException {
            return new ObjectMapper()
                    .readTree(world.run("compare --json " + result).out());
        }

        private Player atTable() {
            List<Comparison.Player> players = List.of(new Comparison.Player(Message.verbatim("Ala"), friends));
            return Player.at(
                    world,
                    session -> new Destination.ShowTable(
                            session.duels().group(players).orElseThrow()));
        }

        /** A board would bear its player's name, so the name may stand only once. */
        void compareOnScreen() {
            Player player = atTable().reads("The moves show once you have played this daily.");
            for (String key : List.of("Down", "r", "s", "c")) {
                assertThat(player.press(key).screen()).containsOnlyOnce("Ala").doesNotContainIgnoringCase("luck");
            }
            player.press("Enter").sees("· daily").doesNotSee("Ala");
        }

        void openTheLeague() throws IOException {
            world.run("league add Ala=" + Cards.code(date, friends));
            assertThat(world.run("league --date " + date).out())
                    .containsPattern("\nAla\n  " + "[A-Za-z ]+ [\\d:]+( [🟩🟨❌]+ \\d+%)?\n\nWeek of");
            assertThat(new ObjectMapper()
                            .readTree(world.run("league --json --date " + date).out())
                            .at("/day/0/rounds/0")
                            .fieldNames())
                    .toIterable()
                    .containsExactly("game", "won", "score", "accuracy");
            Player player = Player.at(world, new Destination.ShowLeague(date))
                    .press("Tab ".repeat(World.CATALOG.games().indexOf(game)) + "Enter")
                    .reads("The moves show once you have played this daily.");
            assertThat(player.press("r").screen()).containsOnlyOnce("Ala");
        }

        void playItsCodes() {
            PlaySession session = world.session();
            isTheDaily(session.dailies().roundOfCode(deal));
            isTheDaily(session.duels().continued(deal));
            assertThat(session.destinations()
                            .accept(session.duels().read(result).orElseThrow()))
                    .isInstanceOfSatisfying(Destination.StartDuel.class, duel -> isTheDaily(duel.round()));
            for (String sent : List.of(code, result)) {
                assertThat(world.run("play " + sent, "review\ncoach\nretry\nshare\nquit\n")
                                .out())
                        .doesNotContain("Friend", "Coach", "Game code");
                Player.atMenu(world)
                        .open("menu.friends")
                        .press("m")
                        .open("menu.code")
                        .paste("Ala: " + sent)
                        .press("Enter")
                        .sees("· daily")
                        .doesNotSee("Friend", "practice");
            }
        }

        void openTheCalendar() {
            PlaySession session = world.session();
            session.dailies()
                    .upToToday(date)
                    .value()
                    .ifPresent(day -> isTheDaily(session.dailies().on(game, day)));
            assertThat(session.dailies().card(date).finished()).isEmpty();
        }

        /** Number Guessing on Hard, say, draws the same number from the same seed. */
        void useAnotherVariant() {
            Variant<?> other = game.variants().standard().stream()
                    .filter(variant -> !variant.equals(deal.variant()))
                    .findFirst()
                    .orElseThrow();
            Round twin = won(new Deal(other, deal.seed()));
            isRefused("play " + world.session().codes().encode(twin.deal()));
            isRefused("play " + Results.code(twin));
            isRefused("review " + Results.code(twin));
            assertThat(world.run("compare --json " + Results.code(twin)).out()).doesNotContain("\"moves\":[");
        }

        private long chosenSeed() {
            long seed = ((long) game.id().hashCode() << Integer.SIZE) + date.toEpochDay();
            assertThat(new SeededRandom(seed).nextRoundSeed()).isEqualTo(deal.seed());
            return seed;
        }

        private PlaySession seeded(long seed) {
            return world.session(OptionalLong.of(seed));
        }

        void chooseItsSeed() {
            long seed = chosenSeed();
            assertThat(seeded(seed).rounds().fresh(deal.variant()).deal()).isNotEqualTo(deal);
            assertThat(seeded(seed).drills().next(Optional.empty(), share -> {}))
                    .map(Drill::round)
                    .noneMatch(round -> round.deal().seed() == deal.seed());
            assertThat(seedsDealtOnPurpose()).doesNotContain(deal.seed());
        }

        /** Returns the seeds of a worksheet, a puzzle, a challenge and a match whose {@code --seed} leads to the daily's. */
        private List<Long> seedsDealtOnPurpose() {
            List<Deal> deals = new ArrayList<>();
            for (int level = 1; level <= 3; level++) {
                long seed = seedThatGives(seedThatGives(chosenSeed()) - level);
                String sheet = world.run("worksheet --count 1 --level " + level + " --seed " + seed)
                        .out();
                deals.add(world.session()
                        .chat(sheet)
                        .orElseThrow()
                        .last()
                        .gameCode()
                        .orElseThrow());
                deals.add(seeded(seed)
                        .rounds()
                        .ladder(World.game("puzzle"))
                        .orElseThrow()
                        .fresh(level)
                        .deal());
            }
            // A challenge or a match starts from a round seed, and only some dailies can be reached from one.
            int spare = Long.SIZE - Deal.SEED_BITS;
            LongStream.range(0, 1L << spare)
                    .map(low -> seedThatGives(deal.seed() << spare | low))
                    .filter(Deal::isSeed)
                    .findFirst()
                    .ifPresent(start -> {
                        long seed = seedThatGives(start << spare);
                        Variant<?> dice = World.variant("dice", "5-hold");
                        deals.add(world.session()
                                .codes()
                                .decode(seeded(seed).friends().challenge(dice, Optional.empty()))
                                .orElseThrow());
                        seeded(seed)
                                .friends()
                                .match(World.game("dice"), MatchPlan.numbered(dice, 2, 1))
                                .entries()
                                .forEach(
                                        entry -> deals.add(entry.round().round().deal()));
                    });
            return deals.stream().map(Deal::seed).toList();
        }

        /** An earlier release, or a code that came more than two days early, may have left such rounds here. */
        void useOwnPractice() throws IOException {
            world.store().record(practice(PRACTICE_ID).with(friends.moves(), 0, friends.outcome()));
            world.store().saves().save(practice(SAVE_ID));

            isRefused("review");
            isRefused("share");
            isRefused("share --json " + PRACTICE_ID);
            isRefused("review --json " + PRACTICE_ID);
            assertThat(world.run("", "history\n1\nquit\n").err()).contains(refusal);
            Player player = Player.atMenu(world);
            player.routes().review(world.history().get(0));
            player.press("").sees(refusal);
            assertThat(world.session().rounds().saves())
                    .noneMatch(saved -> saved.id().equals(SAVE_ID));
            assertThat(world.session().drills().next(Optional.empty(), share -> {}))
                    .noneMatch(drill -> drill.round().deal().equals(deal));
            assertThat(world.run("", "train\n").out()).doesNotContain("one of your own rounds");
            playItsCodes();
            compareAsJson();
        }

        private Round practice(String id) {
            return Round.begin(id, deal, Round.Kind.PRACTICE, date, 0);
        }

        void playItAtLast() throws IOException {
            Player player = atTable().press("Enter");
            PlaySession session = world.session();
            isTheDaily(World.win(session, session.dailies().roundOfCode(deal)).round());

            assertThat(player.press("Esc").rest().screen().split("Ala", -1))
                    .as("the board bears the name too")
                    .hasSizeGreaterThan(2);
            assertThat(world.run("review " + result).status()).isZero();
            assertThat(tableAsJson().at("/players/0/moves")).hasSameSizeAs(friends.moves());
            assertThat(seeded(chosenSeed()).rounds().fresh(deal.variant()).deal())
                    .isEqualTo(deal);
            // Not every seed makes a puzzle of a low level, but those of these Mastermind dailies do.
            if (game.id().equals("mastermind")) {
                assertThat(seedsDealtOnPurpose()).contains(deal.seed());
            }
        }
    }
}

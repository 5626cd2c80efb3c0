package hunch.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hunch.World;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Coach;
import hunch.coach.Estimate;
import hunch.coach.Habit;
import hunch.coach.Measure;
import hunch.coach.Study;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.games.guess.GuessGame;
import hunch.games.guess.GuessState;
import hunch.text.Language;
import hunch.text.Translator;
import hunch.text.review.ReviewWording;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private static final List<String> TABLES = List.of(
            "guess easy",
            "guess medium",
            "guess hard",
            "mastermind easy",
            "mastermind classic",
            "mastermind 3x4-3",
            "mastermind 4x7-6",
            "dice 5",
            "dice 3-hold",
            "dice 7-hold");

    private static Round round(String table, long seed, List<String> moves) {
        Deal deal = new Deal(World.variant(table.split(" ")[0], table.split(" ")[1]), seed);
        return Round.begin("0".repeat(16), deal, Round.Kind.FREE, LocalDate.EPOCH, 0)
                .with(moves, 0, Optional.empty());
    }

    private static Review review(String table, int runSeed, String... moves) {
        Round round = round(table, new SeededRandom(runSeed).nextRoundSeed(), List.of(moves));
        return World.review(World.game(round.gameId()), round);
    }

    private static <S extends State<S>> Round playedAtRandom(Game<S> game, Round start, SeededRandom random) {
        Replay<S> replay = game.replay(start);
        while (replay.outcome().isEmpty()) {
            int whim = random.below(40);
            String move = whim < 12
                    ? game.coach().orElseThrow().study(replay.state()).best()
                    : World.anyMove(replay.state(), random);
            String unusual = whim == 39 ? Moves.GIVE_UP : Moves.HINT;
            replay = replay.play(whim >= 32 ? unusual : move).value().orElse(replay);
        }
        return start.with(replay.moves(), 0, replay.outcome());
    }

    @Property(seed = "4", tries = 120)
    void theResultIsParLessCostPlusLuckAndHelp(@ForAll @IntRange(max = 9) int table, @ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Round start = round(TABLES.get(table), random.nextRoundSeed(), List.of());
        Game<?> game = World.game(start.gameId());
        Round round = playedAtRandom(game, start, random);
        Review review = World.review(game, round);

        double gain = -review.cost() + review.luck() + review.help();
        assertThat(review.result())
                .isCloseTo(review.par().amount() + (review.measure() == Measure.GUESSES ? -gain : gain), within(1e-9));
        assertThat(review.moves())
                .hasSize((int) round.moves().stream().filter(Moves::isPlay).count())
                .allMatch(verdict -> verdict.cost() >= 0);
        if (round.won()) {
            assertThat(review.result())
                    .isCloseTo(
                            review.measure() == Measure.CHANCE
                                    ? 1
                                    : review.outcome().score(),
                            within(1e-9));
        }
        if (!start.gameId().equals("guess")) {
            assertThat(review.help()).isCloseTo(0, within(1e-9));
        }
        // The round's luck is one figure wherever it is shown.
        Translator words = Translator.of(Language.EN);
        assertThat(words.say(ReviewWording.sum(review)))
                .containsPattern("luck \\w+ "
                        + Pattern.quote(words.say(ReviewWording.luck(review)).replaceFirst("^[+-]", "")));
    }

    @ParameterizedTest
    @CsvSource({"guess easy, 17", "guess hard, 80", "mastermind 3x4-12, 112"})
    void luckAveragesZeroOverAllSecrets(String table, String move) {
        Map<String, Double> luckBySecret = new HashMap<>();
        for (int seed = 0; seed < 1500; seed++) {
            Round start = round(table, seed, List.of());
            Game<?> game = World.game(start.gameId());
            luckBySecret.computeIfAbsent(World.winningMove(game.replay(start).state()), secret -> {
                List<String> moves = secret.equals(move) ? List.of(move) : List.of(move, secret);
                return World.review(game, start.with(moves, 0, Optional.empty()))
                        .moves()
                        .get(0)
                        .luck();
            });
        }
        assertThat(luckBySecret.values()).anyMatch(luck -> luck > 0.1);
        assertThat(luckBySecret.values().stream().mapToDouble(luck -> luck).sum())
                .isCloseTo(0, within(1e-9));
    }

    @Test
    void knuthsGameIsTakenApartExactly() {
        Review review = review("mastermind classic", World.CODE_3632, "1122", "1344", "3526", "1462", "3632");
        assertThat(review.exact()).isTrue();
        assertThat(review.par().amount()).isCloseTo(5625.0 / 1296, within(1e-12));
        assertThat(review.moves()).extracting(PlayedMove::after).containsExactly(256.0, 44.0, 7.0, 1.0, 1.0);
        PlayedMove third = review.moves().get(2);
        assertThat(third.luck() - third.cost()).isCloseTo(118.0 / 44 - 1 - 14.0 / 7, within(1e-12));
    }

    @Test
    void aRuledOutGuessIsGradedByItsCostAlone() {
        PlayedMove fourth = review("mastermind classic", World.CODE_3632, "1122", "1344", "3526", "1462", "3632")
                .moves()
                .get(3);
        assertThat(fourth.graded().habit()).isEmpty();
        assertThat(fourth.cost()).isCloseTo(0, within(1e-12));
        assertThat(fourth.grade()).isEqualTo(Grade.BEST);
    }

    @Test
    void aWastedGuessCostsOneAndIsTheCostliest() {
        Review review = review("guess easy", World.NUMBER_30, "50", "70", "25", "30");
        assertThat(review.costliest()).isEqualTo(1);
        assertThat(review.moves().get(1).cost()).isCloseTo(1, within(1e-12));
        assertThat(review.moves().get(1).grade()).isEqualTo(Grade.BLUNDER);
        assertThat(review.moves().get(1).graded().best()).isEqualTo("25");
    }

    @Test
    void withOneGuessLeftEveryPossibleNumberIsAsGood() {
        PlayedMove last = Lists.last(review("guess easy", World.NUMBER_30, "1 2 3 4 5 6 7 8 9 10".split(" "))
                .moves());
        assertThat(last.cost()).isGreaterThan(0.7);
        assertThat(last.grade()).isEqualTo(Grade.BEST);
    }

    @Test
    void aMoveThatLosesChanceIsGradedByTheShareThatItLoses() {
        // Guessing 1 leaves four numbers that can be found, where best play finds seven.
        PlayedMove first =
                review("guess hard", World.NUMBER_30, "1", "30").moves().get(0);
        assertThat(first.graded().chances().orElseThrow().shareLost()).isCloseTo(3.0 / 7, within(1e-12));
        assertThat(first.grade()).isEqualTo(Grade.BLUNDER);
    }

    @Test
    void anEstimateIsMarkedAndNeverFallsShortOfTheMoveThatWasPlayed() {
        Game<GuessState> real = GuessGame.create();
        Game<GuessState> pessimist = new Game<>(
                real.id(),
                real.codeNumber(),
                real.goal(),
                real.variants(),
                real.hints(),
                List.of(),
                Optional.of(new Pessimist()),
                real.secrets(),
                real.matches(),
                real.levels());
        Review review = World.review(
                pessimist, round("guess easy", new SeededRandom(World.NUMBER_30).nextRoundSeed(), List.of("50", "30")));
        assertThat(review.exact()).isFalse();
        assertThat(review.par().amount()).isEqualTo(5);
    }

    /** Takes every position for worse than any move in it. */
    private static final class Pessimist implements Coach<GuessState>, Study {
        @Override
        public Study study(GuessState state) {
            return this;
        }

        @Override
        public List<Habit> habits() {
            return List.of();
        }

        @Override
        public Measure measure() {
            return Measure.GUESSES;
        }

        @Override
        public Estimate value() {
            return new Estimate(9, false);
        }

        @Override
        public Estimate valueOf(String move) {
            return new Estimate(5, false);
        }

        @Override
        public String best() {
            return "1";
        }

        @Override
        public Message merit(String move) {
            return Message.of("why.good");
        }

        @Override
        public Optional<Message> compare(String move, String other) {
            return Optional.empty();
        }

        @Override
        public Optional<ShownHabit> habitShownBy(String move, String better) {
            return Optional.empty();
        }

        @Override
        public List<Message> known() {
            return List.of();
        }
    }

    @ParameterizedTest
    @CsvSource({"50 30, true", "50, false", "50 50 30, false", "30 50, false"})
    void onlyALegalFinishedRoundCanBeReviewed(String moves, boolean possible) {
        Round round = round("guess easy", new SeededRandom(World.NUMBER_30).nextRoundSeed(), List.of(moves.split(" ")));
        assertThat(round.replaysToItsEnd()).isEqualTo(possible);
    }

    @Test
    void aFactIsHelpAndNeitherSkillNorLuck() {
        Review review = review("guess medium", World.NUMBER_30, "hint", "30");
        assertThat(review.help()).isCloseTo(31.0 / 50 - 31.0 / 100, within(1e-12));
        assertThat(review.moves().get(0).index()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "GUESSES, 0, BEST",
        "GUESSES, 0.1, GOOD",
        "GUESSES, 0.11, INACCURACY",
        "GUESSES, 0.7, MISTAKE",
        "GUESSES, 0.71, BLUNDER",
        "POINTS, 0.71, INACCURACY",
        "CHANCE, 0.001, GOOD",
        "CHANCE, 0.5, BLUNDER"
    })
    void theGradeFollowsTheLoss(Measure measure, double loss, Grade grade) {
        assertThat(Grade.of(measure, loss)).isEqualTo(grade);
    }

    @Test
    void accuracyFollowsTheMeasure() {
        Review wasteful = review("guess easy", World.NUMBER_30, "50", "70", "25", "37", "31", "28", "29", "30");
        assertThat(wasteful.accuracy().orElseThrow()).isCloseTo(100 * 5.8 / (5.8 + 1), within(1e-9));
        // Guessing 1 keeps four of seven wins, and 30 then keeps all three.
        assertThat(review("guess hard", World.NUMBER_30, "1", "30").accuracy().orElseThrow())
                .isCloseTo(400.0 / 7, within(1e-9));
    }

    @Test
    void aRoundGivenUpOrWithoutAChoiceHasNoAccuracy() {
        assertThat(review("guess easy", World.NUMBER_30, "50", Moves.GIVE_UP).accuracy())
                .isEmpty();
        assertThat(review("dice 5", 1, "throw").accuracy()).isEmpty();
    }

    @Test
    void anAnswerThatWasCertainHasNoLuckAndCostsAWholeGuess() {
        Review review = review("mastermind 6x10-12", 1, "112233", "111111", "222222", Moves.GIVE_UP);

        assertThat(review.moves())
                .filteredOn(verdict -> verdict.before() == verdict.after())
                .isNotEmpty()
                .allSatisfy(verdict -> {
                    assertThat(verdict.luck()).isZero();
                    assertThat(verdict.cost()).isCloseTo(1, within(1e-9));
                });
    }

    @Test
    void anotherMoveCanBeTriedWhereTheRulesAllowIt() {
        Round round = round("guess easy", new SeededRandom(World.NUMBER_30).nextRoundSeed(), List.of("50", "70", "30"));
        Game<GuessState> game = GuessGame.create();
        PlayedMove second = World.review(game, round).moves().get(1);

        assertThat(MoveReport.instead(game, game.replay(round), second, "25")
                        .orElseThrow()
                        .graded()
                        .grade())
                .isEqualTo(Grade.BEST);
        assertThat(MoveReport.instead(game, game.replay(round), second, "10")
                        .orElseThrow()
                        .split()
                        .sizes())
                .containsExactly(39, 9, 1);
        assertThat(MoveReport.instead(game, game.replay(round), second, "50").refusal())
                .contains(Message.of("guess.refuse.repeat", 50));
    }

    @Test
    void onlyAProvedWinIsCalledCertain() {
        Translator english = Translator.of(Language.EN);

        assertThat(english.say(ReviewWording.chance(Estimate.exactly(1)))).isEqualTo("100.0%");
        assertThat(english.say(ReviewWording.chance(new Estimate(1, false)))).isEqualTo("≈99.9%");
    }
}

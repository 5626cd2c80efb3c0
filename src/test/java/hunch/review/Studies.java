package hunch.review;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.coach.Habit;
import hunch.coach.Study;
import hunch.core.Game;
import hunch.core.State;
import hunch.games.dice.Hold;
import hunch.games.mastermind.Code;
import hunch.play.review.Reviews;
import hunch.text.Language;
import hunch.text.Translator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Reviews simulated rounds, and checks the coach's cards against the {@link Truth} of each position. */
public final class Studies {
    private static final Translator ENGLISH = Translator.of(Language.EN);
    private static final int MOST_WORDS_IN_A_TIP = 15;
    private static final double ROUNDING = 1e-9;

    private Studies() {}

    /** Returns the report on every move that each of {@code players} makes in {@code rounds} rounds. */
    public static <S extends State<S>> List<MoveReport<S>> of(
            Game<S> game, String variant, int rounds, List<BiFunction<S, SeededRandom, String>> players) {
        return players.stream()
                .flatMap(player -> Players.rounds(game, variant, rounds, player))
                .flatMap(replay -> Reviews.ofRealBoard(game, replay, share -> {}).moves().stream()
                        .map(played -> MoveReport.of(game, replay, played)))
                .toList();
    }

    public static <S extends State<S>> void assertCardIsTrue(Game<S> game, MoveReport<S> report, Truth truth) {
        GradedMove graded = report.graded();
        Card card = report.card();
        String better = card.better().orElse(graded.move());
        boolean byMethod = truth.followsMethod(graded.move());
        boolean green = graded.grade().compareTo(byMethod ? Grade.INACCURACY : Grade.GOOD) <= 0;
        Supplier<String> where = () -> report.state() + ", " + graded + ", " + card;

        assertThat(graded.square() == Square.GREEN).as(where).isEqualTo(green);
        assertThat(card.headline().key()).as(where).isEqualTo(headline(graded, green, byMethod));
        assertThat(graded.better().isPresent())
                .as(where)
                .isEqualTo(graded.grade().isFault());
        assertThat(card.better()).as(where).isEqualTo(green ? Optional.empty() : graded.better());
        assertThat(card.tip())
                .as(where)
                .isEqualTo(green ? Optional.empty() : graded.habit().map(Habit::tip));
        assertThat(sentences(report))
                .as(where)
                .allMatch(sentence -> sentence.key().equals("why.chance")
                        ? hasTheHigherChance(game.coach().orElseThrow().study(report.state()), better, graded.move())
                        : truth.holds(sentence, graded.move(), better));
        // Only the line that gives the better move may name another move than the played one.
        assertThat(card.evidence().reason().details())
                .as(where)
                .filteredOn(
                        detail -> !(detail instanceof Code code && code.digits().equals(graded.move())))
                .noneMatch(detail -> detail instanceof Code || detail instanceof Hold || detail instanceof String);
        if (!green) {
            GradedMove advised = MoveReport.of(game.coach().orElseThrow(), report.state(), better)
                    .graded();
            assertThat(advised.square()).as(where).isEqualTo(Square.GREEN);
            assertThat(report.other()).as(where).isEqualTo(better);
        }
        graded.habit().ifPresent(habit -> {
            assertThat(truth.breaks(habit.id(), graded.move())).as(where).isTrue();
            assertThat(truth.breaks(habit.id(), better)).as(where).isFalse();
            assertThat(ENGLISH.say(habit.tip()).split(" "))
                    .hasSizeLessThanOrEqualTo(MOST_WORDS_IN_A_TIP)
                    .noneMatch(word -> word.startsWith("method"));
        });
    }

    private static String headline(GradedMove graded, boolean green, boolean byMethod) {
        if (graded.forced()) {
            return "why.forced";
        }
        if (graded.grade() == Grade.BEST) {
            return "why.best";
        }
        if (byMethod) {
            return green ? "why.sound" : "why.exception";
        }
        return green
                ? "why.good"
                : graded.habit().map(habit -> "habit.headline." + habit.id()).orElse("why.weaker");
    }

    private static boolean hasTheHigherChance(Study study, String better, String move) {
        return study.chanceToWin(better).amount() > study.chanceToWin(move).amount();
    }

    /** Returns the card's reason and the facts that were known. The steps of a proof have tests of their own. */
    private static List<Message> sentences(MoveReport<?> report) {
        return Lists.plus(report.known(), report.card().evidence().reason());
    }

    /**
     * Tries every legal move. Of those that pass a drill and cost at most half as much, the better move must have the
     * fewest changes; among equals it must follow the method if one does, and then be the cheapest.
     *
     * @param good the most that a good move may cost; one by the method may cost three times as much
     */
    public static void assertBetterMoveIsTheNearest(
            GradedMove graded, Truth truth, ToDoubleFunction<String> cost, double good) {
        double half = cost.applyAsDouble(graded.move()) / 2;
        Comparator<String> order = Comparator.comparingInt((String move) -> truth.changes(graded.move(), move))
                .thenComparing(move -> !truth.followsMethod(move))
                .thenComparingLong(move -> Math.round(cost.applyAsDouble(move) * 1e6));
        String expected = truth.moves().stream()
                .filter(move -> cost.applyAsDouble(move)
                        <= Math.min(half, truth.followsMethod(move) ? 3 * good : good) + ROUNDING)
                .min(order)
                .orElseThrow();
        assertThat(graded.better().orElseThrow())
                .as("%s", graded)
                .usingComparator(order)
                .isEqualTo(expected);
    }

    /** Checks that the reports reach every habit, and every sentence whose key matches {@code keys}. */
    public static void assertCover(List<? extends MoveReport<?>> reports, List<Habit> habits, String keys)
            throws IOException {
        assertThat(reports.stream()
                        .flatMap(report -> report.graded().habit().stream())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(habits);
        Stream<Message> said = reports.stream()
                .flatMap(report -> Stream.of(
                                sentences(report).stream(),
                                Stream.of(report.card().headline()),
                                report.options().stream().flatMap(option -> Stream.of(option.label(), option.hope())))
                        .flatMap(Function.identity()));
        assertThat(said.map(Message::key).distinct())
                .containsAll(Files.readAllLines(Path.of("src/main/resources/hunch/text/en/why.properties")).stream()
                        .map(line -> line.split("=", -1)[0].strip())
                        .filter(key -> key.matches(keys))
                        .toList());
    }
}

package hunch.play.learn;

import hunch.base.Lists;
import hunch.base.SeededRandom;
import hunch.coach.Habit;
import hunch.coach.RoundSummary;
import hunch.core.Catalog;
import hunch.core.Deal;
import hunch.core.Game;
import hunch.core.Outcome;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.codes.GameCodes;
import hunch.play.progress.FinishedRounds;
import hunch.play.progress.Par;
import hunch.play.progress.Trend;
import hunch.play.progress.Trends;
import hunch.play.progress.VariantFigures;
import hunch.play.round.Dealer;
import hunch.play.round.Rounds;
import hunch.review.MoveReport;
import hunch.store.DrillMark;
import hunch.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Serves positions from the player's own mistakes until they are learnt. A position that was answered well comes back
 * once more some days later. One that was missed comes back the next day.
 */
public final class Drills {
    public static final int IN_A_SET = 5;

    private static final int GOOD_ANSWERS_TO_RETIRE = 2;
    private static final int DAYS_AFTER_A_GOOD_ANSWER = 4;

    /**
     * A costly move, or a missed puzzle. The weight is the move's cost divided by par, so that mistakes from different
     * games can be compared.
     */
    private record Mistake(Round round, int index, String habit, double weight) {}

    private final Catalog catalog;
    private final Store store;
    private final GameCodes codes;
    private final FinishedRounds finishedRounds;
    private final Trends trends;
    private final Rounds rounds;
    private final Dealer dealer;

    public Drills(Catalog catalog, Store store, Trends trends, Rounds rounds, Dealer dealer) {
        this.catalog = catalog;
        this.store = store;
        this.codes = new GameCodes(catalog);
        this.finishedRounds = new FinishedRounds(catalog, store);
        this.trends = trends;
        this.rounds = rounds;
        this.dealer = dealer;
    }

    /**
     * Returns the next set of drills: positions that are due, then new mistakes, then made-up positions. Mistakes that
     * showed {@code habit} come before other mistakes. It may take a while, as it may have to review rounds.
     */
    public List<Drill> next(Optional<Habit> habit, DoubleConsumer progress) {
        Map<String, DrillMark> marks = store.state().drills();

        Stream<Drill> own = mistakes(progress).stream()
                .sorted(Comparator.comparing(mistake -> !habit.map(Habit::id).equals(Optional.of(mistake.habit()))))
                .map(mistake -> drill(rounds.retry(mistake.round(), mistake.index()), Drill.Origin.OWN_MISTAKE));
        Stream<Drill> madeUp = Stream.generate(this::madeUp).limit(IN_A_SET).flatMap(Optional::stream);
        Stream<Drill> fresh = Stream.concat(own, madeUp).filter(drill -> !marks.containsKey(drill.position()));
        // A second position from one round would show the rows of the first.
        Set<Deal> taken = new HashSet<>();
        return Stream.concat(due(), fresh)
                .filter(drill -> taken.add(drill.round().deal()))
                .limit(IN_A_SET)
                .toList();
    }

    /** Returns the costly moves and missed puzzles in the latest rounds of every variant, the costliest first. */
    private List<Mistake> mistakes(DoubleConsumer progress) {
        List<VariantFigures> all = finishedRounds.statistics();
        List<Mistake> mistakes = new ArrayList<>();
        for (int done = 0; done < all.size(); done++) {
            VariantFigures figures = all.get(done);
            double before = done;
            trends.of(figures, share -> progress.accept((before + share) / all.size()));
            Map<String, RoundSummary> summaries = store.costs().summaries();
            Optional<Par> par = figures.par();
            if (figures.game().coach().isEmpty()) {
                Lists.last(figures.rounds(), Trend.ROUNDS).stream()
                        .filter(round -> !round.won())
                        .forEach(round -> mistakes.add(new Mistake(round, 0, "", 1)));
            }
            List<Round> playedOut =
                    figures.rounds().stream().filter(round -> !round.givenUp()).toList();
            for (Round round : Lists.last(playedOut, Trend.ROUNDS)) {
                Stream.ofNullable(summaries.get(round.id()))
                        .flatMap(summary -> summary.lapses().stream())
                        .filter(lapse -> lapse.move() < round.moves().size())
                        .forEach(lapse -> par.ifPresent(known -> mistakes.add(new Mistake(
                                round,
                                lapse.move(),
                                lapse.habit(),
                                lapse.cost() / known.worth().amount()))));
            }
        }
        return mistakes.stream()
                .filter(mistake -> mistake.round().replaysToItsEnd())
                .sorted(Comparator.comparingDouble(Mistake::weight).reversed())
                .toList();
    }

    /** Counts the positions that have come back by today. */
    public long countDue() {
        return dueMarks().count();
    }

    private Stream<Drill> due() {
        return dueMarks()
                .sorted(Comparator.comparing(mark -> mark.getValue().due()))
                .flatMap(mark -> read(mark.getKey()).stream());
    }

    private Stream<Map.Entry<String, DrillMark>> dueMarks() {
        return store.state().drills().entrySet().stream()
                .filter(mark -> mark.getValue().good() < GOOD_ANSWERS_TO_RETIRE
                        && !mark.getValue().due().isAfter(dealer.today()));
    }

    private Optional<Drill> madeUp() {
        return catalog.games().stream().flatMap(game -> madeUp(game).stream()).findFirst();
    }

    private <S extends State<S>> Optional<Drill> madeUp(Game<S> game) {
        Variant<S> variant = game.variants().usual();
        long seed = dealer.nextSeed();
        return game.coach()
                .flatMap(coach ->
                        coach.movesToDrill(Replay.start(variant, seed).state(), new SeededRandom(dealer.nextSeed())))
                .map(moves -> drill(dealer.retry(new Deal(variant, seed), moves), Drill.Origin.MADE_UP));
    }

    private Drill drill(Round retry, Drill.Origin origin) {
        List<String> moves = retry.moves().subList(0, retry.moves().size() - 1);
        return new Drill(retry, (codes.encode(retry.deal()) + " " + String.join(" ", moves)).strip(), origin);
    }

    /** Rebuilds the drill for a stored {@code position}. Returns empty if it is damaged or needs a later release. */
    private Optional<Drill> read(String position) {
        List<String> words = List.of(position.split(" ", -1));
        return codes.decode(words.get(0))
                .value()
                .map(deal -> dealer.retry(deal, words.subList(1, words.size())))
                .filter(retry -> retry.replay().value().isPresent())
                .map(retry -> new Drill(retry, position, Drill.Origin.DUE_AGAIN));
    }

    /** Grades the legal {@code move}, and stores when the drill's position is due again. It may take a while. */
    public <S extends State<S>> Drill.Answer<S> answer(Game<S> game, Drill drill, String move) {
        Replay<S> before = game.replay(drill.round());
        Replay<S> after = before.play(move).orElseThrow();
        Optional<MoveReport<S>> report = game.coach().map(coach -> MoveReport.of(coach, before.state(), move));
        boolean good = report.map(known -> known.graded().wellChosen())
                .orElseGet(() -> after.outcome().filter(Outcome::won).isPresent());
        if (good && drill.origin() == Drill.Origin.MADE_UP) {
            return new Drill.Answer<>(drill, report, after, true, Optional.empty());
        }
        DrillMark earlier = store.state().drills().getOrDefault(drill.position(), new DrillMark(0, dealer.today()));
        DrillMark mark = new DrillMark(
                good ? earlier.good() + 1 : 0, dealer.today().plusDays(good ? DAYS_AFTER_A_GOOD_ANSWER : 1));
        store.state().rememberDrill(drill.position(), mark);
        return new Drill.Answer<>(
                drill,
                report,
                after,
                good,
                Optional.of(mark.due()).filter(due -> mark.good() < GOOD_ANSWERS_TO_RETIRE));
    }
}

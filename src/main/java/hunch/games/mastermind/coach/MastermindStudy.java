package hunch.games.mastermind.coach;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Estimate;
import hunch.coach.Measure;
import hunch.coach.Split;
import hunch.coach.Study;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.lessons.Method;
import hunch.games.mastermind.solver.Appraisal;
import hunch.games.mastermind.solver.Prospect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The study of some Mastermind rows. It asks the opening book or the solver, and remembers the answers. No lock is held
 * during a search, so at worst two threads work out the same thing.
 */
final class MastermindStudy implements Study {
    /**
     * The most guesses that {@link #changesTo} lists for one number of changed pegs. It covers every guess of the classic
     * board; on a larger board the search may give up.
     */
    private static final int MOST_CHANGES_TRIED = 700;

    private static final double ROUNDING = 1e-9;

    private final Situation situation;
    private final Map<Code, Prospect> prospects = new ConcurrentHashMap<>();
    private final Map<Code, Split> splits = new ConcurrentHashMap<>();
    private volatile @Nullable Appraisal appraisal;
    private volatile @Nullable Knowledge knowledge;

    MastermindStudy(Situation situation) {
        this.situation = situation;
    }

    Situation situation() {
        return situation;
    }

    @Override
    public Measure measure() {
        return Measure.GUESSES;
    }

    @Override
    public Estimate value() {
        boolean solved =
                !situation.clues().isEmpty() && Lists.last(situation.clues()).wins();
        return withGuessesUsed(
                solved
                        ? Estimate.exactly(0)
                        : situation
                                .inBook()
                                .map(OpeningBook.Entry::guesses)
                                .orElseGet(() -> appraisal().guessesNeeded()));
    }

    @Override
    public Estimate valueOf(String move) {
        return withGuessesUsed(prospectOf(new Code(move)).guesses());
    }

    private Estimate withGuessesUsed(Estimate further) {
        return new Estimate(situation.clues().size() + further.amount(), further.exact());
    }

    @Override
    public String best() {
        return appraisal().best().guess().digits();
    }

    @Override
    public Estimate chanceToWin(String move) {
        return prospectOf(new Code(move)).chance();
    }

    @Override
    public OptionalInt possibilities() {
        return OptionalInt.of(situation.position().size());
    }

    @Override
    public Split split(String move) {
        return splits.computeIfAbsent(
                new Code(move),
                guess -> new Split(situation.position().groups(guess).entrySet().stream()
                        .map(group -> new Split.Group(
                                group.getKey().message(), group.getValue(), new Clue(guess, group.getKey()).wins()))
                        .toList()));
    }

    @Override
    public Stream<List<String>> changesTo(String move) {
        return IntStream.rangeClosed(1, situation.board().pegs())
                .mapToObj(changes -> new Code(move)
                        .changedIn(changes, situation.board())
                        .limit(MOST_CHANGES_TRIED + 1)
                        .map(Code::digits)
                        .toList())
                .takeWhile(guesses -> guesses.size() <= MOST_CHANGES_TRIED);
    }

    @Override
    public Optional<String> cheapest(List<String> moves, double target) {
        return appraisal()
                .cheapest(
                        moves.stream().map(Code::new).toList(),
                        target - situation.clues().size(),
                        situation.position())
                .map(Code::digits)
                .filter(guess -> valueOf(guess).amount() <= target + ROUNDING);
    }

    @Override
    public boolean followsMethod(String move) {
        return Method.isFollowedBy(new Code(move), situation.board(), situation.clues());
    }

    @Override
    public Optional<ShownHabit> habitShownBy(String move, String better) {
        GuessPair pair = pair(move, better);
        return MastermindHabit.shownBy(pair)
                .map(habit -> new ShownHabit(habit, () -> new HabitEvidence(pair).of(habit)));
    }

    @Override
    public Optional<Message> compare(String move, String better) {
        return SplitWording.compare(pair(move, better));
    }

    @Override
    public Message merit(String move) {
        return SplitWording.merit(split(move), situation.guessesLeft());
    }

    @Override
    public List<Message> known() {
        return knowledge().inWords();
    }

    private GuessPair pair(String move, String other) {
        return new GuessPair(situation, knowledge(), new Code(move), split(move), new Code(other), split(other));
    }

    private Knowledge knowledge() {
        Knowledge known = knowledge;
        if (known == null) {
            known = Knowledge.of(situation.board(), situation.clues());
            knowledge = known;
        }
        return known;
    }

    private Appraisal appraisal() {
        Appraisal known = appraisal;
        if (known == null) {
            known = situation
                    .inBook()
                    .filter(entry -> entry.worst() <= situation.guessesLeft())
                    .map(entry -> new Appraisal(entry.guesses(), entry.prospect()))
                    .orElseGet(() -> Appraisal.of(situation.position(), situation.guessesLeft()));
            appraisal = known;
        }
        return known;
    }

    private Prospect prospectOf(Code guess) {
        Prospect known = prospects.get(guess);
        if (known == null) {
            known = workOut(guess);
            prospects.put(guess, known);
        }
        return known;
    }

    /**
     * Computes the prospect of {@code guess}. If the book's value came from playing the position out rather than from a
     * full search, the guess is valued relative to the book's guess.
     */
    private Prospect workOut(Code guess) {
        Prospect best = appraisal().best();
        Optional<Prospect> playedOut =
                situation.inBook().filter(entry -> !entry.searched()).map(OpeningBook.Entry::prospect);
        if (guess.equals(best.guess()) && playedOut.map(best::equals).orElse(true)) {
            return best;
        }
        if (playedOut.isEmpty()) {
            return appraisal().prospectOf(guess, situation.position(), situation.guessesLeft());
        }
        Prospect estimate = Appraisal.beside(playedOut.get(), guess, situation.position(), situation.guessesLeft());
        return OpeningBook.valueOfOtherOpening(situation.board(), guess)
                .filter(value -> situation.clues().isEmpty())
                .map(value -> new Prospect(guess, value, estimate.chance()))
                .orElse(estimate);
    }
}

package hunch.games.mastermind.coach;

import hunch.core.Habit;
import hunch.core.Message;
import hunch.core.Split;
import hunch.core.Tutor;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/** Explains a guess by what the rows had settled, and by how it divides the codes beside the best guess. */
final class MastermindTutor implements Tutor<MastermindState> {
    /** Averages are given to three figures, which always show a ratio as large as this. */
    private static final double NOTICEABLE = 1.02;

    private static final int FIGURES = 3;

    private final Adviser adviser;

    MastermindTutor(Adviser adviser) {
        this.adviser = adviser;
    }

    @Override
    public List<Habit> habits() {
        return List.of(MastermindHabit.values());
    }

    @Override
    public Optional<Habit> habit(MastermindState state, String move, String best) {
        return MastermindHabit.shownBy(rivals(state, move, best)).map(Habit.class::cast);
    }

    @Override
    public Evidence evidence(MastermindState state, String move, String best) {
        Rivals rivals = rivals(state, move, best);
        return MastermindHabit.shownBy(rivals)
                .map(new HabitEvidence(rivals)::of)
                .orElse(Evidence.NONE);
    }

    @Override
    public List<Message> compare(MastermindState state, String move, String best) {
        Rivals rivals = rivals(state, move, best);
        if (rivals.known().size() == 1) {
            return List.of();
        }
        // With one guess left there is no question to ask, only a code to name.
        Optional<Message> question = state.guessesLeft() == 1 ? Optional.empty() : difference(rivals);
        boolean winMatters =
                question.isEmpty() || MastermindHabit.shownBy(rivals).equals(Optional.of(MastermindHabit.RULED_OUT));
        if (winMatters && rivals.bestSplit().canWin() && !rivals.split().canWin()) {
            return List.of(
                    Message.of("why.could-win", rivals.best(), rivals.known().size()));
        }
        return question.stream().toList();
    }

    /** The first way in which the best guess splits the codes better, the easiest to picture first. */
    private static Optional<Message> difference(Rivals rivals) {
        Split own = rivals.split();
        Split best = rivals.bestSplit();
        int codes = own.secrets();
        if (own.teachesNothing()) {
            return Optional.of(Message.of("why.split.certain", codes, rivals.best(), best.mostLeft()));
        }
        if (own.mostLeft() > best.mostLeft()) {
            return Optional.of(
                    best.mostLeft() == 1
                            ? Message.of("why.split.apart", rivals.best(), own.mostLeft(), codes)
                            : Message.of("why.split.worst", own.mostLeft(), codes, rivals.best(), best.mostLeft()));
        }
        if (own.groups().size() < best.groups().size()) {
            return Optional.of(Message.of(
                    "why.split.groups",
                    codes,
                    own.groups().size(),
                    rivals.best(),
                    best.groups().size()));
        }

        if (own.averageLeft() > best.averageLeft() * NOTICEABLE) {
            return Optional.of(Message.of(
                    "why.split.average",
                    roughly(own.averageLeft()),
                    codes,
                    rivals.best(),
                    roughly(best.averageLeft())));
        }
        return Optional.empty();
    }

    @Override
    public List<Message> merits(MastermindState state, String move) {
        Split split = split(state, move);
        if (split.secrets() == 1) {
            return List.of(Message.of("why.code.only", new Code(move)));
        }
        if (state.guessesLeft() == 1) {
            return List.of(Message.of("why.last-chance", split.secrets()));
        }
        Message question = split.mostLeft() == 1
                ? Message.of("why.merit.apart")
                : Message.of("why.merit.groups", split.secrets(), split.groups().size(), split.mostLeft());
        return List.of(Message.of(split.canWin() ? "why.merit.possible" : "why.merit.question"), question);
    }

    @Override
    public List<Message> known(MastermindState state) {
        return adviser.knowledge(Situation.of(state)).inWords();
    }

    @Override
    public Split split(MastermindState state, String move) {
        return adviser.split(Situation.of(state), new Code(move));
    }

    static BigDecimal roughly(double average) {
        return new BigDecimal(average, new MathContext(FIGURES));
    }

    private Rivals rivals(MastermindState state, String move, String best) {
        Situation situation = Situation.of(state);
        return new Rivals(
                situation,
                adviser.knowledge(situation),
                new Code(move),
                split(state, move),
                new Code(best),
                split(state, best));
    }
}

package hunch.games.guess;

import hunch.core.Goal;
import hunch.core.Lists;
import hunch.core.Multiplayer;
import hunch.core.Outcome;
import hunch.core.Result;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import hunch.core.WholeNumber;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The rules of Number Guessing. A move is the number guessed. */
public final class GuessRules implements Rules<GuessState> {
    public static final String ID = "guess";

    private static final List<String> VARIANTS = List.of("easy", "medium", "hard");

    /** Reads a number that may be guessed or thought of. */
    public static Result<Integer> number(String text) {
        OptionalInt number = WholeNumber.parse(text);
        if (number.isEmpty()) {
            return Result.reject("guess.refuse.no-number", text);
        }
        if (number.getAsInt() < GuessState.LOWEST || number.getAsInt() > GuessState.HIGHEST) {
            return Result.reject("guess.refuse.range", text);
        }
        return Result.accept(number.getAsInt());
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int codeNumber() {
        return 0;
    }

    @Override
    public Goal goal() {
        return Goal.FEWEST;
    }

    @Override
    public List<String> variants() {
        return VARIANTS;
    }

    @Override
    public String defaultVariant() {
        return "easy";
    }

    @Override
    public String dailyVariant(LocalDate date) {
        return "easy";
    }

    @Override
    public GuessState start(String variant, SeededRandom random) {
        return new GuessState(Difficulty.of(variant), drawSecret(random), List.of(), List.of(), false);
    }

    static int drawSecret(SeededRandom random) {
        return GuessState.LOWEST + random.below(GuessState.HIGHEST);
    }

    @Override
    public Result<GuessState> play(GuessState state, String move) {
        return number(move).then(guess -> attempt(state, guess));
    }

    private static Result<GuessState> attempt(GuessState state, int guess) {
        if (state.attempts().stream().anyMatch(earlier -> earlier.guess() == guess)) {
            return Result.reject("guess.refuse.repeat", guess);
        }
        List<Attempt> attempts = Lists.plus(state.attempts(), new Attempt(guess, Answer.to(guess, state.secret())));
        return Result.accept(new GuessState(state.difficulty(), state.secret(), attempts, state.facts(), false));
    }

    @Override
    public Result<GuessState> askHint(GuessState state) {
        if (state.advised()) {
            return Result.reject("hint.no-more");
        }
        Optional<Fact> fact = state.nextFact();
        List<Fact> facts = fact.map(next -> Lists.plus(state.facts(), next)).orElse(state.facts());
        return Result.accept(
                new GuessState(state.difficulty(), state.secret(), state.attempts(), facts, fact.isEmpty()));
    }

    @Override
    public GuessState redraw(GuessState state, SeededRandom random) {
        List<Integer> possible = state.possible();
        int secret = possible.get(random.below(possible.size()));
        return new GuessState(state.difficulty(), secret, state.attempts(), state.facts(), state.advised());
    }

    @Override
    public int score(GuessState state) {
        return state.attempts().size();
    }

    @Override
    public Optional<Outcome> outcome(GuessState state) {
        return state.solved() || state.chancesLeft() == 0
                ? Optional.of(new Outcome(state.solved(), score(state)))
                : Optional.empty();
    }

    @Override
    public Optional<Multiplayer<GuessState>> multiplayer() {
        return Optional.of(new GuessMultiplayer());
    }
}

package hunch.play.learn;

import hunch.base.Lists;
import hunch.base.Result;
import hunch.core.Codebreaker;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.util.ArrayList;
import java.util.List;

/** A round in which the computer guesses and the player answers. Such a round is never stored. */
public record CodebreakerRound(Codebreaker breaker, List<Codebreaker.Exchange> exchanges) {
    /** The current step of the round. */
    public sealed interface Stage {}

    /**
     * A guess that waits for its answer.
     *
     * @param index the guess's index among the exchanges: the next index, or an earlier one during a correction
     * @param possible the number of secrets that fit the answers before this guess
     */
    public record Asking(int index, String guess, int possible) implements Stage {}

    /** No secret fits the answers. The player corrects one, or reveals the secret to learn which answer was wrong. */
    public record Contradiction() implements Stage {}

    public record Found(int guesses) implements Stage {}

    /** A wrong answer: its index among the exchanges, the exchange as given, and the correct answer. */
    public record Slip(int index, Codebreaker.Exchange given, String trueAnswer) {}

    public CodebreakerRound {
        exchanges = List.copyOf(exchanges);
    }

    public static <S extends State<S>> CodebreakerRound start(Game<S> game, Variant<?> variant) {
        return new CodebreakerRound(
                game.secrets()
                        .orElseThrow()
                        .codebreaker(game.typedVariant(variant).blank()),
                List.of());
    }

    /**
     * Works out the current stage, which may take a while. A winning answer that contradicts the earlier answers gives
     * a {@link Contradiction}.
     */
    public Stage stage() {
        int possible = breaker.possibilities(exchanges);
        if (possible == 0) {
            return new Contradiction();
        }
        return !exchanges.isEmpty() && wins(Lists.last(exchanges).answer())
                ? new Found(exchanges.size())
                : new Asking(exchanges.size(), breaker.nextGuess(exchanges), possible);
    }

    /** Returns the stage that asks the guess at {@code index} again, so that the player can correct the answer. */
    public Asking correct(int index) {
        return new Asking(index, exchanges.get(index).guess(), breaker.possibilities(exchanges.subList(0, index)));
    }

    /** Returns this round with {@code answer} recorded. A correction keeps the later answers, unless it wins. */
    public CodebreakerRound answer(Asking asking, String answer) {
        List<Codebreaker.Exchange> changed = new ArrayList<>(exchanges.subList(0, asking.index()));
        changed.add(new Codebreaker.Exchange(asking.guess(), answer));
        if (asking.index() < exchanges.size() && !wins(answer)) {
            changed.addAll(exchanges.subList(asking.index() + 1, exchanges.size()));
        }
        return new CodebreakerRound(breaker, changed);
    }

    /** Returns this round without its latest answer, or rejects if there is none. */
    public Result<CodebreakerRound> takeBack() {
        return exchanges.isEmpty()
                ? Result.reject("breaker.nothing-to-undo")
                : Result.accept(new CodebreakerRound(breaker, exchanges.subList(0, exchanges.size() - 1)));
    }

    /** Returns the answers that are wrong for {@code secret}, or rejects a secret that is not legal. */
    public Result<List<Slip>> slips(String secret) {
        Result<List<Slip>> found = Result.accept(List.of());
        for (int i = 0; i < exchanges.size(); i++) {
            int index = i;
            Codebreaker.Exchange given = exchanges.get(i);
            found = found.then(slips -> breaker.answer(secret, given.guess())
                    .map(truth ->
                            truth.equals(given.answer()) ? slips : Lists.plus(slips, new Slip(index, given, truth))));
        }
        return found;
    }

    private boolean wins(String answer) {
        return answer.equals(breaker.winningAnswer());
    }
}

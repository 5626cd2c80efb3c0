package hunch.play.learn;

import hunch.base.Lists;
import hunch.base.Result;
import hunch.core.Codebreaker;
import hunch.core.Game;
import hunch.core.State;
import hunch.core.Variant;
import java.util.ArrayList;
import java.util.List;

/** A round in which the computer guesses and the player answers. It is never stored: it is not the player's. */
public record CodebreakerRound(Codebreaker breaker, List<Codebreaker.Exchange> exchanges) {
    /** Where the round stands. */
    public sealed interface Stage {}

    /**
     * A guess that waits for its answer.
     *
     * @param index its place among the exchanges: the next, or an earlier one that is being corrected
     * @param possible how many secrets fit the answers before it
     */
    public record Asking(int index, String guess, int possible) implements Stage {}

    /** No secret fits. The player corrects an answer, or tells the secret to learn which. */
    public record Contradiction() implements Stage {}

    public record Found(int guesses) implements Stage {}

    /** An answer that was wrong, by its place, and what it should have been. */
    public record Slip(int index, Codebreaker.Exchange given, String trueAnswer) {}

    public CodebreakerRound {
        exchanges = List.copyOf(exchanges);
    }

    public static <S extends State<S>> CodebreakerRound start(Game<S> game, Variant<?> variant) {
        return new CodebreakerRound(
                game.secrets().orElseThrow().codebreaker(game.own(variant).blank()), List.of());
    }

    /** May take a while. An answer that says "found" is believed only when some secret is still possible. */
    public Stage stage() {
        int possible = breaker.possibilities(exchanges);
        if (possible == 0) {
            return new Contradiction();
        }
        return !exchanges.isEmpty() && wins(Lists.last(exchanges).answer())
                ? new Found(exchanges.size())
                : new Asking(exchanges.size(), breaker.nextGuess(exchanges), possible);
    }

    /** Asks an earlier guess again. */
    public Asking correct(int index) {
        return new Asking(index, exchanges.get(index).guess(), breaker.possibilities(exchanges.subList(0, index)));
    }

    /** After a correction the later answers hold, unless the new one wins. */
    public CodebreakerRound answer(Asking asking, String answer) {
        List<Codebreaker.Exchange> changed = new ArrayList<>(exchanges.subList(0, asking.index()));
        changed.add(new Codebreaker.Exchange(asking.guess(), answer));
        if (asking.index() < exchanges.size() && !wins(answer)) {
            changed.addAll(exchanges.subList(asking.index() + 1, exchanges.size()));
        }
        return new CodebreakerRound(breaker, changed);
    }

    /** Without the latest answer. */
    public Result<CodebreakerRound> takeBack() {
        return exchanges.isEmpty()
                ? Result.reject("breaker.nothing-to-undo")
                : Result.accept(new CodebreakerRound(breaker, exchanges.subList(0, exchanges.size() - 1)));
    }

    /** The answers that this secret shows to be wrong; rejected when it is no legal secret. */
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

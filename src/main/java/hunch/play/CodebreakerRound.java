package hunch.play;

import hunch.core.Codebreaker;
import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Result;
import java.util.ArrayList;
import java.util.List;

/** A round in which the computer guesses and the player answers. It is never stored: it is not the player's. */
public record CodebreakerRound(Codebreaker breaker, List<Codebreaker.Exchange> exchanges) {
    /** An answer that was wrong, by its place, and what it should have been. */
    public record Slip(int index, Codebreaker.Exchange given, String trueAnswer) {}

    public CodebreakerRound {
        exchanges = List.copyOf(exchanges);
    }

    public static CodebreakerRound start(GameKit<?> kit, String variant) {
        return new CodebreakerRound(kit.coach().codebreaker(variant).orElseThrow(), List.of());
    }

    public int possibilities() {
        return breaker.possibilities(exchanges);
    }

    /** Whether the latest answer says "found". It is believed only when some secret is still possible. */
    public boolean claimsWin() {
        return !exchanges.isEmpty() && Lists.last(exchanges).answer().equals(breaker.winningAnswer());
    }

    public String nextGuess() {
        return breaker.nextGuess(exchanges);
    }

    /** Answers the guess at this place, which is a new one or one to correct. Later answers hold, unless it wins. */
    public CodebreakerRound answer(int index, String guess, String answer) {
        List<Codebreaker.Exchange> changed = new ArrayList<>(exchanges.subList(0, index));
        changed.add(new Codebreaker.Exchange(guess, answer));
        if (index < exchanges.size() && !answer.equals(breaker.winningAnswer())) {
            changed.addAll(exchanges.subList(index + 1, exchanges.size()));
        }
        return new CodebreakerRound(breaker, changed);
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
}

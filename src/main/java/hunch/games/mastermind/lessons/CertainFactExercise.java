package hunch.games.mastermind.lessons;

import hunch.core.Message;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Fact;
import java.util.List;

/** Asks on which peg the rows leave no doubt. */
record CertainFactExercise(MastermindState position, List<Fact> claims) implements BoardExercise {
    @Override
    public Message question() {
        return Message.of("lesson.compare.question");
    }

    @Override
    public List<Message> options() {
        return claims.stream().map(Fact::clause).toList();
    }

    @Override
    public Marking judge(String answer) {
        Fact claim = claims.get(Integer.parseInt(answer));
        Deductions deductions = deductions();
        return deductions
                .prove(claim)
                .map(proof -> new Marking(true, proof.sentences()))
                .orElseGet(() -> {
                    Code other = deductions.codes(deductions.count()).stream()
                            .filter(code -> code.colourAt(claim.number()) != claim.colour())
                            .findFirst()
                            .orElseThrow();
                    return new Marking(
                            false,
                            List.of(Message.of("lesson.compare.uncertain", other), Message.of("lesson.compare.look")));
                });
    }
}

package hunch.games.mastermind.lessons;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Deductions;
import hunch.games.mastermind.proof.Fact;
import java.util.List;

/** An exercise that asks which of several claims about a peg the rows prove. */
record CertainFactExercise(MastermindState position, List<Fact> claims) {
    Exercise<MastermindState> exercise() {
        return Rows.choice(
                position,
                Message.of("lesson.compare.question"),
                claims.stream().map(Fact::clause).toList(),
                this::mark);
    }

    private Exercise.Marking mark(int option) {
        Fact claim = claims.get(option);
        Deductions deductions = Rows.deductions(position);
        return deductions
                .prove(claim)
                .map(proof -> new Exercise.Marking(true, proof.lines()))
                .orElseGet(() -> {
                    Code other = deductions.codes(deductions.count()).stream()
                            .filter(code -> code.colourAt(claim.number()) != claim.colour())
                            .findFirst()
                            .orElseThrow();
                    return new Exercise.Marking(
                            false,
                            List.of(Message.of("lesson.compare.uncertain", other), Message.of("lesson.compare.look")));
                });
    }
}

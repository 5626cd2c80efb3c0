package hunch.games.mastermind.lessons;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.Objection;
import hunch.games.mastermind.proof.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An exercise that asks which of several codes fits the rows. */
record FittingCodeExercise(MastermindState position, List<Code> codes) {
    Exercise<MastermindState> exercise() {
        return Rows.choice(
                position,
                Message.of("lesson.nothing.question"),
                codes.stream().map(Message::verbatim).toList(),
                this::mark);
    }

    private Exercise.Marking mark(int option) {
        Code code = codes.get(option);
        List<Clue> clues = position.clues();
        Optional<Objection> objection = Objection.to(code, clues);
        if (objection.isPresent()) {
            int row = objection.get().row();
            Message misfit = Message.of(
                    "lesson.nothing.misfit", row, objection.get().wouldEarn().message());
            return new Exercise.Marking(false, List.of(misfit, explain(clues.get(row - 1), row - 1)));
        }
        return new Exercise.Marking(
                true,
                IntStream.range(0, clues.size())
                        .mapToObj(row -> explain(clues.get(row), row))
                        .toList());
    }

    /** Explains {@code clue}, which must have no black key peg. {@code row} counts from 0. */
    private static Message explain(Clue clue, int row) {
        List<Message> colours =
                clue.guess().colours().stream().map(Names::colour).toList();
        return clue.feedback().white() == 0
                ? Message.of("lesson.nothing.absent", row + 1, Names.all(colours))
                : Message.of("lesson.nothing.misplaced", row + 1);
    }
}

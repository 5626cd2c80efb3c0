package hunch.games.mastermind.lessons;

import hunch.core.Message;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Names;
import hunch.review.Judgement;
import java.util.List;
import java.util.stream.IntStream;

/** Asks which of some codes fits the rows. */
record FittingCodeExercise(MastermindState position, List<Code> codes) implements BoardExercise {
    @Override
    public Message question() {
        return Message.of("lesson.nothing.question");
    }

    @Override
    public List<Message> options() {
        return codes.stream().map(Message::verbatim).toList();
    }

    @Override
    public Judgement judge(String answer) {
        Code code = codes.get(Integer.parseInt(answer));
        List<Clue> clues = position.clues();
        for (int row = 0; row < clues.size(); row++) {
            Clue clue = clues.get(row);
            if (!clue.fits(code)) {
                return new Judgement(
                        false,
                        List.of(
                                Message.of(
                                        "lesson.nothing.misfit",
                                        row + 1,
                                        code.answer(clue.guess()).message()),
                                rule(clue, row)));
            }
        }
        return new Judgement(
                true,
                IntStream.range(0, clues.size())
                        .mapToObj(row -> rule(clues.get(row), row))
                        .toList());
    }

    /** What a row with no black key peg says. */
    private static Message rule(Clue clue, int row) {
        List<Message> colours = IntStream.range(0, clue.guess().pegs())
                .map(clue.guess()::colourAt)
                .distinct()
                .mapToObj(Names::colour)
                .toList();
        return clue.feedback().white() == 0
                ? Message.of("lesson.nothing.absent", row + 1, Names.all(colours))
                : Message.of("lesson.nothing.misplaced", row + 1);
    }
}

package hunch.games.mastermind.lessons;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import java.util.ArrayList;
import java.util.List;

/** An exercise that asks for a guess by the {@link Method}, and checks it against each row in turn. */
record BuildingExercise(MastermindState position) {
    Exercise<MastermindState> exercise() {
        List<Clue> clues = position.clues();
        Message question = clues.isEmpty() ? Message.of("lesson.build.open") : Message.of("lesson.build.question");
        return new Exercise<>(
                position,
                Lists.plus(Rows.inWords(position), position.board().legend()),
                question,
                Exercise.Form.MOVE,
                List.of(),
                answer -> mark(new Code(answer)));
    }

    private Exercise.Marking mark(Code guess) {
        List<Message> why = new ArrayList<>();
        for (Clue clue : position.clues()) {
            Feedback would = guess.answer(clue.guess());
            if (!clue.fits(guess)) {
                why.add(Message.of(
                        "lesson.build.misfit",
                        why.size() + 1,
                        would.message(),
                        clue.feedback().message()));
                why.add(Method.recipe(why.size(), clue));
                return new Exercise.Marking(false, why);
            }
            why.add(Message.of("lesson.build.fits", why.size() + 1, would.message()));
        }
        int wanted = Method.coloursWanted(position.board(), position.clues());
        boolean right = guess.colourCount() == wanted;
        why.add(
                right
                        ? Message.of("lesson.build.colours", wanted)
                        : Message.of("lesson.build.other-colours", guess.colourCount(), wanted));
        return new Exercise.Marking(right, why);
    }
}

package hunch.games.dice;

import hunch.core.Exercise;
import hunch.core.Lesson;
import hunch.core.Message;
import hunch.ui.widgets.Form;
import java.util.Collections;
import java.util.List;

/**
 * Asks for the best hold of five dice.
 *
 * @param idea the key of the thought that leads to it
 */
record HoldExercise(DiceState position, String idea) implements Exercise<DiceState> {
    private static final DiceVariant FIVE_DICE = new DiceVariant(5, true);
    private static final double ROUNDING = 1e-9;

    static Lesson<DiceState> lesson() {
        return new Lesson<>(
                "hold",
                List.of(
                        showing(List.of(6, 2, 6, 1, 3), 1, "lesson.hold.high"),
                        showing(List.of(1, 2, 2, 5, 5), 1, "lesson.hold.low"),
                        showing(List.of(2, 5, 1, 5, 2), 2, "lesson.hold.late")));
    }

    private static Exercise<DiceState> showing(List<Integer> faces, int throwsMade, String idea) {
        List<Throw> thrown = Collections.nCopies(throwsMade, new Throw(faces));
        return new HoldExercise(
                new DiceState(FIVE_DICE, List.of(), List.of(), thrown, Hold.NONE, List.of(), false), idea);
    }

    private Throw showing() {
        return position.showing().orElseThrow();
    }

    @Override
    public String variant() {
        return FIVE_DICE.id();
    }

    @Override
    public List<Message> description() {
        return List.of(Message.of("lesson.hold.showing", showing()), Message.of("dice.how.typing"));
    }

    @Override
    public Message question() {
        return Message.of("lesson.hold.question", position.throwsLeft());
    }

    @Override
    public Form form() {
        return Form.MOVE;
    }

    @Override
    public Marking judge(String answer) {
        HoldSolver solver = new HoldSolver(FIVE_DICE.dice());
        int throwsLeft = position.throwsLeft();
        double worth =
                solver.expected(showing(), Hold.ofMove(answer, FIVE_DICE.dice()).orElseThrow(), throwsLeft);
        double best = solver.expected(showing(), solver.best(showing(), throwsLeft), throwsLeft);
        boolean right = worth > best - ROUNDING;
        return new Marking(
                right,
                List.of(
                        right ? Message.of("lesson.hold.best", best) : Message.of("lesson.hold.worse", worth, best),
                        Message.of(idea)));
    }
}

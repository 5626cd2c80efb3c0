package hunch.ui;

import hunch.World;
import hunch.play.Destination;
import java.util.List;

/** The list of lessons, and each way of answering. */
final class LessonScenes {
    static final List<Scene> ALL = List.of(
            new Scene("lessons", world -> Player.at(world, new Destination.ShowLearn())),
            new Scene("lesson-halve", world -> lesson(world, 1).press("50 Enter Enter 70 Enter 6")),
            new Scene("lesson-score", world -> lesson(world, 3).press("10 Enter Enter 02 Enter Enter 12 Enter")),
            new Scene("lesson-compare", world -> lesson(world, 5)),
            new Scene("lesson-ask", world -> lesson(world, 6).press("2 Enter Enter 2 Enter")),
            new Scene("lesson-build", world -> lesson(world, 8).press("1123 Enter Enter 1456 Enter")),
            new Scene("lesson-luck", world -> lesson(world, 9).press("1 Enter Enter 2 Enter")),
            new Scene("lesson-hold", world -> lesson(world, 7).press("13 Enter Enter 2345 Enter")));

    private LessonScenes() {}

    static Player lesson(World world, int number) {
        return Player.at(world, new Destination.ShowLearn()).press(number + " Enter");
    }
}

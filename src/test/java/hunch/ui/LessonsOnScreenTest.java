package hunch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.InAWorld;
import hunch.play.learn.Lessons;
import hunch.ui.style.Ink;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LessonsOnScreenTest extends InAWorld {
    @Test
    void aWrongAnswerIsExplainedAndTheQuestionStays() {
        LessonScenes.lesson(world, 1)
                .press("10 Enter")
                .seesIn(Ink.WARN, "Not quite")
                .reads("10 has 9 possible numbers below it and 90 above.", "from 1 to 100")
                .press("50 Enter")
                .seesIn(Ink.GOOD, "Right!")
                .press("Enter")
                .reads("from 51 to 75");
    }

    @Test
    void everyLessonCanBeFinishedAndLeadsToTheNext() {
        Player player = Player.atMenu(world).sees("New here?").open("menu.learn");
        for (String answers : List.of(
                "50 63 20",
                "11 22 04",
                "10 02 12",
                "2 3 1",
                "3 2",
                "2 1",
                "13 45 1245 25",
                "1123 2415 2415",
                "1 2 2")) {
            player.press("Enter");
            Stream.of(answers.split(" "))
                    .forEach(answer ->
                            player.press(answer + " Enter").sees("Right!").press("Enter"));
            player.sees("Remember").press("Enter");
        }
        player.sees("Build a guess that fits ✓").press("Esc").doesNotSee("New here?");
        assertThat(world.session().lessons().all()).allMatch(Lessons.Offer::done);
    }

    @Test
    void theMenuPointsToTheLessonsUntilTheFirstIsDone() {
        world.run("dice --dice 3", "n\n");
        Player.atMenu(world).sees("New here?");

        world.store().state().rememberLessonDone("halve");
        Player.atMenu(world).doesNotSee("New here?");
    }

    @Test
    void theKeyPegsOfASecondTryAreTypedBlacksFirst() {
        Player.atMenu(world)
                .press("l 2 Enter 4 Enter")
                .sees("Not quite")
                .press("11 Enter")
                .sees("Right!");
    }

    @Test
    void theLastLessonLeadsOnToTheDrills() {
        world.session()
                .lessons()
                .all()
                .forEach(offer ->
                        world.store().state().rememberLessonDone(offer.lesson().id()));

        Player.atMenu(world).press("l").sees("Drills").press("Enter").sees("Drill 1 of 5");
    }
}

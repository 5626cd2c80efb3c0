package hunch.ui.screens.lessons;

import hunch.core.Message;
import hunch.play.Lessons;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import java.util.List;

/** The list of lessons, which starts on the first that is not done. */
public final class LessonList {
    private LessonList() {}

    public static void open(Routes routes) {
        List<Lessons.Offer> offers = routes.session().lessons().all();
        List<ChoiceScreen.Option> options =
                offers.stream().map(offer -> option(routes, offer)).toList();
        boolean allDone = offers.stream().allMatch(Lessons.Offer::done);
        int next = allDone
                ? 0
                : (int) offers.stream().takeWhile(Lessons.Offer::done).count();
        routes.navigator().home();
        routes.navigator()
                .open(new ChoiceScreen(
                                routes.navigator(),
                                Message.of("lesson.title"),
                                List.of(Message.of(allDone ? "lesson.all-done" : "lesson.about")),
                                options)
                        .startingAt(next));
    }

    private static ChoiceScreen.Option option(Routes routes, Lessons.Offer offer) {
        GameView<?> view = routes.view(offer.game());
        return new ChoiceScreen.Option(
                offer.done() ? Message.of("pair", offer.name(), "✓") : offer.name(),
                Message.of("labelled", view.kit().name(), offer.summary()),
                () -> routes.example(view, view.kit().rules().defaultVariant()),
                () -> routes.navigator().open(new LessonScreen<>(routes, view, offer, () -> open(routes))));
    }
}

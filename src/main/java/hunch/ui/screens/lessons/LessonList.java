package hunch.ui.screens.lessons;

import hunch.core.Message;
import hunch.play.Lessons;
import hunch.play.Request;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The list of lessons, which starts on the first that is not done, or else on what follows them. */
public final class LessonList {
    private LessonList() {}

    public static void open(Routes routes) {
        List<Lessons.Offer> offers = routes.session().lessons().all();
        boolean allDone = offers.stream().allMatch(Lessons.Offer::done);
        List<ChoiceScreen.Option> options = Stream.concat(
                        offers.stream().map(offer -> option(routes, offer)),
                        routes.views().stream()
                                .filter(view -> allDone)
                                .flatMap(view -> nextStep(routes, view).stream()))
                .toList();
        int next = (int) offers.stream().takeWhile(Lessons.Offer::done).count();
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

    /** A game with levels takes over where the lessons end. */
    private static Optional<ChoiceScreen.Option> nextStep(Routes routes, GameView<?> view) {
        return view.kit()
                .levels()
                .map(levels -> new ChoiceScreen.Option(
                        view.kit().name(),
                        Message.of(view.kit().id() + ".about"),
                        () -> routes.example(view, view.kit().rules().defaultVariant()),
                        () -> {
                            routes.navigator().home();
                            routes.show(routes.session()
                                    .answer(new Request.AtLevel(view.kit().id(), Optional.empty())));
                        }));
    }
}

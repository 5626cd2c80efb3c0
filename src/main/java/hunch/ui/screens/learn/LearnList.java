package hunch.ui.screens.learn;

import hunch.base.Message;
import hunch.coach.Lesson;
import hunch.core.Game;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.learn.Lessons;
import hunch.ui.screens.ChoiceScreen;
import hunch.ui.screens.GameView;
import hunch.ui.screens.Routes;
import java.util.ArrayList;
import java.util.List;

/**
 * The list of ways to learn: the lessons, the drills, the analysis board and the codebreaker. It starts on the first
 * lesson that is not done.
 */
public final class LearnList {
    private LearnList() {}

    public static ChoiceScreen of(Routes routes) {
        List<Lessons.Offer> offers = routes.session().lessons().all();
        return new ChoiceScreen(
                        routes.navigator(),
                        Message.of("menu.learn"),
                        List.of(Message.of("lesson.about")),
                        () -> options(routes))
                .startingAt((int) offers.stream().takeWhile(Lessons.Offer::done).count());
    }

    private static List<ChoiceScreen.Option> options(Routes routes) {
        List<ChoiceScreen.Option> options = new ArrayList<>();
        routes.session().lessons().all().forEach(offer -> options.add(lesson(routes, offer)));
        options.add(new ChoiceScreen.Option(
                Message.of("menu.drills"),
                Message.of("menu.drills.about"),
                options.get(options.size() / 2).picture(),
                () -> routes.show(new Destination.ShowDrills())));
        for (GameView<?> view : routes.views()) {
            if (view.analysis(routes).isPresent()) {
                Variant<?> last = routes.session().rounds().lastVariant(view.game());
                options.add(new ChoiceScreen.Option(
                        Message.of("menu.analysis"),
                        Message.of("menu.analysis.about"),
                        () -> routes.example(last),
                        () -> routes.show(new Destination.ShowAnalysis(last, List.of()))));
            }
        }
        for (Game<?> game : routes.session().catalog().games()) {
            if (game.secrets().isPresent()) {
                options.add(codebreaker(routes, game));
            }
        }
        return options;
    }

    private static ChoiceScreen.Option codebreaker(Routes routes, Game<?> game) {
        Variant<?> last = routes.session().rounds().lastVariant(game);
        return new ChoiceScreen.Option(
                Message.of(game.id() + ".breaker.name"),
                Message.of("menu.breaker.about"),
                () -> routes.example(last),
                () -> routes.show(new Destination.StartCodebreaker(last)));
    }

    private static ChoiceScreen.Option lesson(Routes routes, Lessons.Offer offer) {
        Lesson<?> lesson = offer.lesson();
        Runnable backToTheList = () -> {
            routes.navigator().back();
            routes.navigator().replace(of(routes));
        };
        return new ChoiceScreen.Option(
                offer.done() ? Message.of("pair", lesson.name(), "✓") : lesson.name(),
                Message.of("labelled", offer.game().name(), lesson.summary()),
                () -> routes.example(offer.game().variants().usual()),
                () -> routes.navigator()
                        .open(new LessonScreen<>(routes, routes.view(offer.game()), offer, backToTheList)));
    }
}

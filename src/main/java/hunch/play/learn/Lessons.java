package hunch.play.learn;

import hunch.coach.Lesson;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.State;
import hunch.store.Store;
import java.util.Comparator;
import java.util.List;

/** Every game's lessons, and which of them the player has done. */
public final class Lessons {
    private final Catalog catalog;
    private final Store store;

    /** An entry in the list of lessons: the lesson, its game, and whether the player has done it. */
    public record Offer(Game<?> game, Lesson<?> lesson, boolean done) {}

    public Lessons(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public List<Offer> all() {
        List<String> done = store.state().lessonsDone();
        return catalog.games().stream()
                .flatMap(game ->
                        game.lessons().stream().map(lesson -> new Offer(game, lesson, done.contains(lesson.id()))))
                .sorted(Comparator.comparingInt(offer -> offer.lesson().number()))
                .toList();
    }

    /** Returns whether the player has yet to finish any lesson. Until then, the menu recommends the lessons. */
    public boolean noneIsDone() {
        return store.state().lessonsDone().isEmpty();
    }

    public <S extends State<S>> LessonRun<S> begin(Game<S> game, Offer offer) {
        Lesson<S> lesson = game.lessons().get(game.lessons().indexOf(offer.lesson()));
        return new LessonRun<>(lesson, game.coach(), () -> store.state().rememberLessonDone(lesson.id()));
    }
}

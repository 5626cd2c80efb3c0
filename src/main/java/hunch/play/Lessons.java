package hunch.play;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Lesson;
import hunch.core.Message;
import hunch.store.Store;
import java.util.Collection;
import java.util.List;

/** Every game's lessons, and which of them the player has done. */
public final class Lessons {
    private final Catalog catalog;
    private final Store store;

    /** A lesson, with the id of its game. */
    public record Offer(String game, String id, Message name, Message summary, boolean done) {}

    Lessons(Catalog catalog, Store store) {
        this.catalog = catalog;
        this.store = store;
    }

    public List<Offer> all() {
        Collection<String> done = store.lessonsDone();
        return catalog.coached().stream()
                .flatMap(kit -> kit.coach().lessons().stream()
                        .map(lesson -> new Offer(
                                kit.id(), lesson.id(), lesson.name(), lesson.summary(), done.contains(lesson.id()))))
                .toList();
    }

    /** Someone who has finished neither a lesson nor a round, and whom a menu should point here. */
    public boolean playerIsNew() {
        return !store.hasResults() && store.lessonsDone().isEmpty();
    }

    public <S> LessonRun<S> begin(GameKit<S> kit, Offer offer) {
        Lesson<S> lesson = kit.coach().lessons().stream()
                .filter(each -> each.id().equals(offer.id()))
                .findFirst()
                .orElseThrow();
        return new LessonRun<>(lesson, () -> store.rememberLessonDone(lesson.id()));
    }
}

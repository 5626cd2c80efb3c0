package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.core.SeededRandom;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.review.Review;
import hunch.text.RoundWording;
import hunch.ui.Dialog;
import hunch.ui.Navigator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The ways from one screen to another. A screen asks for an opening, and need not know which screen that is. */
public abstract class Routes {
    private final Navigator navigator;
    private final PlaySession session;
    private final List<GameView<?>> views;

    protected Routes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        this.navigator = navigator;
        this.session = session;
        this.views = views;
        views.forEach(navigator.appearance()::addIllustrator);
    }

    public abstract void show(Opening opening);

    public Navigator navigator() {
        return navigator;
    }

    public PlaySession session() {
        return session;
    }

    public List<GameView<?>> views() {
        return views;
    }

    public GameView<?> view(String game) {
        return views.stream()
                .filter(view -> view.kit().id().equals(game))
                .findFirst()
                .orElseThrow();
    }

    /** A round always lies right on the menu, so that Esc leads there. */
    public void play(Round round) {
        navigator.home();
        navigator.open(new SoloScreen<>(this, view(round.game()), round));
    }

    /** Plays a variant that the player picked. */
    public void choose(String game, String variant) {
        play(session.choose(game, variant));
    }

    /** Reviews one of the player's own rounds. */
    public void review(Round round) {
        show(new Opening.ShowReview(round));
    }

    /** The text has the accuracy once the round has been reviewed. */
    public void share(Round round, Optional<Review> review) {
        List<Message> lines = RoundWording.share(
                view(round.game()).kit(), round, session.codes().encode(round.deal()), review);
        navigator.copy(lines.stream().map(navigator.appearance().words()::say).collect(Collectors.joining("\n")));
        List<Message> shown = Lists.plus(Lists.plus(lines, Message.verbatim("")), Message.of("share.copied"));
        navigator.open(Dialog.notice(navigator, Message.of("share.dialog"), shown));
    }

    /** A round's board as it stands. */
    public <S> Component picture(GameView<S> view, Round round) {
        return view.picture(navigator.appearance(), view.kit().replay(round).state());
    }

    /** A board before its first move, which gives nothing away. */
    public <S> Component blank(GameView<S> view, String variant) {
        return view.picture(navigator.appearance(), view.kit().rules().start(variant, new SeededRandom(0)));
    }

    /** A taste of a game at one variant. */
    public <S> Component example(GameView<S> view, String variant) {
        return view.picture(navigator.appearance(), view.example(variant));
    }
}

package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Duels;
import hunch.ui.Dialog;
import hunch.ui.HunchWindow;
import hunch.ui.Navigator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Navigation between screens. A screen asks for a {@link Destination}, and need not know which screen shows it. */
public abstract class Routes {
    private final Navigator navigator;
    private final PlaySession session;
    private final List<GameView<?>> views;
    private boolean prefersFigures;

    protected Routes(Navigator navigator, PlaySession session, List<GameView<?>> views) {
        this.navigator = navigator;
        this.session = session;
        this.views = views;
        views.forEach(navigator.appearance()::addIllustrator);
        navigator.appearance().addIllustrator(GradeSquares::illustrate);
    }

    public abstract void show(Destination destination);

    public Navigator navigator() {
        return navigator;
    }

    public PlaySession session() {
        return session;
    }

    public List<GameView<?>> views() {
        return views;
    }

    /** Returns whether reviews open on their figures. The player's choice lasts until the program ends. */
    public boolean prefersFigures() {
        return prefersFigures;
    }

    public void preferFigures(boolean figures) {
        prefersFigures = figures;
    }

    /** Lets the coach play the deal of a {@code finished} round in the background, and then shows both boards. */
    public void showCoach(HunchWindow from, Round finished) {
        playWhenFound(
                from,
                () -> Duels.coachOn(session.catalog().gameOf(finished), finished),
                coachRound -> show(new Destination.ShowTable(session.duels().againstCoach(finished, coachRound))));
    }

    public GameView<?> view(Game<?> game) {
        return views.stream()
                .filter(view -> view.game().id().equals(game.id()))
                .findFirst()
                .orElseThrow();
    }

    public GameView<?> view(Variant<?> variant) {
        return view(session.catalog().gameOf(variant));
    }

    /** Opens a round above the present screen, to which Esc leads back. */
    public void play(Round round) {
        show(new Destination.StartRound(round));
    }

    /** Opens a round in the place of the present screen. */
    public void playInstead(Round round) {
        navigator.back();
        play(round);
    }

    /** Searches for a round in the background, and opens it unless the player has gone elsewhere meanwhile. */
    public void playWhenFound(HunchWindow from, Supplier<Round> search, Consumer<Round> open) {
        from.tell(Message.of("thinking"));
        from.work(search, found -> {
            from.dropNotice();
            if (navigator.isOnTop(from)) {
                open.accept(found);
            }
        });
    }

    /** Starts or continues a round of the variant that the player picked. */
    public void choose(Variant<?> variant) {
        play(session.rounds().choose(variant));
    }

    /** Reviews a round, or says why that would spoil a daily. */
    public void review(Round round) {
        session.spoilers()
                .unlessHidden(round)
                .orTell(navigator::tell)
                .map(Destination.ShowReview::new)
                .ifPresent(this::show);
    }

    /** Copies these lines to the clipboard, and shows them. */
    public void share(List<Message> lines) {
        navigator.copy(lines.stream().map(navigator.appearance().words()::say).collect(Collectors.joining("\n")));
        List<Message> shown = Lists.plus(Lists.plus(lines, Message.verbatim("")), Message.of("share.copied"));
        navigator.open(Dialog.notice(navigator, Message.of("share.dialog"), shown));
    }

    /** Returns a picture of the round's current position. */
    public Component picture(Round round) {
        return picture(view(round.variant()), game -> game.replay(round).state());
    }

    /** Returns a picture of the variant's board before the first move, which gives nothing away. */
    public Component blank(Variant<?> variant) {
        return picture(view(variant), game -> game.typedVariant(variant).blank());
    }

    /** Returns a picture of an example position in {@code variant}. */
    public Component example(Variant<?> variant) {
        return picture(view(variant), game -> game.typedVariant(variant).example());
    }

    private <S extends State<S>> Component picture(GameView<S> view, Function<Game<S>, S> position) {
        return view.picture(navigator.appearance(), position.apply(view.game()));
    }
}

package hunch.ui.screens;

import com.googlecode.lanterna.gui2.Component;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Duels;
import hunch.play.today.DayCard;
import hunch.text.friends.ShareText;
import hunch.ui.HunchWindow;
import hunch.ui.Navigator;
import hunch.ui.style.Glyphs;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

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

    /** Runs {@code search} in the background, and opens what it finds unless the player has gone elsewhere meanwhile. */
    public <T> void playWhenFound(HunchWindow from, Supplier<T> search, Consumer<T> open) {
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

    /** Shares a finished round, as soon as it is reviewed. */
    public void share(HunchWindow from, Round round) {
        signAndShare(from, text -> text.of(round));
    }

    public void share(HunchWindow from, DayCard card) {
        signAndShare(from, text -> text.of(card));
    }

    /** Asks for the player's name the first time, and then writes the text in the background and hands it over. */
    private void signAndShare(HunchWindow from, Function<ShareText, List<Message>> lines) {
        if (!session.settings().isNameSettled()) {
            navigator.open(new NameScreen(this, () -> signAndShare(from, lines)));
            return;
        }
        boolean lacksEmoji = navigator.appearance().palette().glyphs() != Glyphs.UNICODE;
        ShareText text = new ShareText(session, session.settings().name(), lacksEmoji);
        playWhenFound(from, () -> lines.apply(text), navigator::handOver);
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

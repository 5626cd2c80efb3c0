package hunch.plain.round;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.MovePrompt;
import hunch.plain.ProgressLine;
import hunch.plain.Question;
import hunch.plain.friends.TableReport;
import hunch.plain.learn.DrillLoop;
import hunch.play.Destination;
import hunch.play.PlaySession;
import hunch.play.friends.Duels;
import hunch.play.round.ActiveRound;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.text.progress.StatsWording;
import hunch.text.round.ResultWording;
import hunch.text.round.RoundWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays round after round of one game, until the player wants no more. */
public final class RoundLoop<S extends State<S>> {
    private final LineConsole console;
    private final PlaySession session;
    private final GamePrompts<S> prompts;
    private final DrillLoop drills;
    private final Game<S> game;

    public RoundLoop(LineConsole console, PlaySession session, GamePrompts<S> prompts, DrillLoop drills) {
        this.console = console;
        this.session = session;
        this.prompts = prompts;
        this.drills = drills;
        this.game = prompts.game();
    }

    /**
     * Plays the round that {@code destination} leads to, and then more rounds until the player stops. If
     * {@code fromMenu}, a question about the variant offers all the standard variants.
     */
    public void run(Destination destination, boolean fromMenu) {
        helpWithRules(game.variants().usual().blank());
        prompts.welcome().forEach(console::say);
        Optional<Round> next = Optional.of(firstRound(destination, fromMenu));
        for (boolean first = true; next.isPresent(); first = false) {
            Round finished = play(next.get(), first);
            if (first && destination instanceof Destination.StartDuel duel) {
                console.blankLine();
                new TableReport(console, session, session.duels().duel(finished, duel.friendsRound())).print();
                console.blankLine();
            }
            next = new AfterRoundPrompt<>(console, session, prompts, drills, finished).askForNext();
        }
    }

    private Round firstRound(Destination destination, boolean fromMenu) {
        if (destination instanceof Destination.OfferSave offer) {
            Message prompt = Message.of(
                    "plain.continue",
                    RoundWording.saved(game, offer.saved()),
                    offer.ifDeclined().message());
            return console.ask(Question.onOwnLine(prompt), console::yesOrNo)
                    ? offer.saved()
                    : firstRound(session.destinations().decline(offer), fromMenu);
        }
        if (destination instanceof Destination.AskVariant ask) {
            List<Variant<S>> among =
                    ask.among().stream().map(game::typedVariant).toList();
            among.stream().findFirst().map(Variant::blank).ifPresent(this::helpWithRules);
            return session.rounds()
                    .choose(prompts.chooseVariant(
                            console, fromMenu ? game.variants().standard() : among));
        }
        return destination instanceof Destination.StartDuel duel
                ? duel.round()
                : ((Destination.StartRound) destination).round();
    }

    private void helpWithRules(S state) {
        console.helpWith(Lists.plus(prompts.rules(state), Message.of(commandsKey(state.variant()))));
    }

    private Round play(Round round, boolean first) {
        ActiveRound<S> active = session.rounds().open(game, round);
        helpWithRules(active.state());

        if (game.levels().isPresent()) {
            console.blankLine();
            console.say(RoundWording.title(game, round));
        }
        prompts.open(console, active.state(), first);
        MovePrompt<S> prompt = new MovePrompt<>(console, prompts, active);
        prompt.printSoFar();
        active.startClock();

        while (!active.over()) {
            prompt.takeMove();
        }
        RoundEnding ending = active.ending().orElseThrow();
        prompts.close(console, active.state(), ending.round(), standing(ending));
        if (ending.round().kind() == Round.Kind.DAILY) {
            console.say(StatsWording.dailyStreak(session.dailies().finished(), session.today()));
        }
        return ending.round();
    }

    private List<Message> standing(RoundEnding ending) {
        List<Message> standing = new ArrayList<>(RoundWording.standing(game, ending));
        if (Review.givesAccuracy(game, ending.round())) {
            ResultWording.skillAndLuck(
                            ending.round(),
                            ProgressLine.showing(
                                    console,
                                    progress -> session.reviews()
                                            .of(ending.round(), progress)
                                            .review()
                                            .orElseThrow()))
                    .ifPresent(standing::add);
        }
        if (Duels.coachTakesPart(game, ending.round())) {
            standing.add(ResultWording.coach(game, ending.round(), Duels.coachOn(game, ending.round())));
        }
        return Lists.plus(
                standing,
                Message.of("end.code", session.codes().encode(ending.round().deal())));
    }

    /** Returns the key of the help message that lists only the commands that work in {@code variant}. */
    private String commandsKey(Variant<S> variant) {
        if (game.coach().isEmpty()) {
            return "plain.help.commands.uncoached";
        }
        return variant.hasChoices() ? "plain.help.commands" : "plain.help.commands.luck";
    }
}

package hunch.plain.round;

import hunch.plain.friends.TableReport;
import hunch.plain.Question;
import hunch.plain.learn.DrillLoop;
import hunch.plain.ProgressLine;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.plain.MovePrompt;
import hunch.core.Game;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Round;
import hunch.core.State;
import hunch.core.Variant;
import hunch.play.round.ActiveRound;
import hunch.play.friends.Duels;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.round.RoundEnding;
import hunch.review.Review;
import hunch.text.review.ReviewWording;
import hunch.text.round.RoundWording;
import hunch.text.progress.StatsWording;
import hunch.text.friends.TableWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays round after round of one game, until the player wants no more. */
public final class RoundLoop<S extends State<S>> {
    private final Conversation talk;
    private final PlaySession session;
    private final Dialogue<S> dialogue;
    private final DrillLoop drills;
    private final Game<S> game;

    public RoundLoop(Conversation talk, PlaySession session, Dialogue<S> dialogue, DrillLoop drills) {
        this.talk = talk;
        this.session = session;
        this.dialogue = dialogue;
        this.drills = drills;
        this.game = dialogue.game();
    }

    /**
     * Takes one of the openings that lead to a round. A player who comes from the menu chooses among all the variants.
     */
    public void run(Opening opening, boolean fromMenu) {
        helpWithRules(game.variants().usual().blank());
        dialogue.welcome().forEach(talk::say);
        Optional<Round> next = Optional.of(firstRound(opening, fromMenu));
        for (boolean first = true; next.isPresent(); first = false) {
            Round finished = play(next.get(), first);
            if (first && opening instanceof Opening.StartDuel duel) {
                talk.blankLine();
                new TableReport(talk, session, session.duels().duel(finished, duel.rival())).print();
                talk.blankLine();
            }
            next = new AfterRoundPrompt<>(talk, session, dialogue, drills, finished).askForNext();
        }
    }

    private Round firstRound(Opening opening, boolean fromMenu) {
        if (opening instanceof Opening.OfferSave offer) {
            Message prompt = Message.of(
                    "plain.continue",
                    RoundWording.saved(game, offer.saved()),
                    offer.ifDeclined().message());
            return talk.ask(Question.onOwnLine(prompt), talk::yesOrNo)
                    ? offer.saved()
                    : firstRound(session.destinations().decline(offer), fromMenu);
        }
        if (opening instanceof Opening.AskVariant ask) {
            List<Variant<S>> among = ask.among().stream().map(game::own).toList();
            among.stream().findFirst().map(Variant::blank).ifPresent(this::helpWithRules);
            return session.rounds()
                    .choose(dialogue.chooseVariant(
                            talk, fromMenu ? game.variants().standard() : among));
        }
        return opening instanceof Opening.StartDuel duel ? duel.round() : ((Opening.StartRound) opening).round();
    }

    private void helpWithRules(S state) {
        talk.helpWith(Lists.plus(dialogue.rules(state), Message.of(commandsKey(state.variant()))));
    }

    private Round play(Round round, boolean first) {
        ActiveRound<S> active = session.rounds().open(game, round);
        helpWithRules(active.state());

        if (game.levels().isPresent()) {
            talk.blankLine();
            talk.say(RoundWording.title(game, round));
        }
        dialogue.open(talk, active.state(), first);
        MovePrompt<S> prompt = new MovePrompt<>(talk, dialogue, active);
        prompt.printSoFar();
        active.startClock();

        while (!active.over()) {
            prompt.takeMove();
        }
        RoundEnding ending = active.ending().orElseThrow();
        dialogue.close(talk, active.state(), ending.round(), standing(ending));
        if (ending.round().kind() == Round.Kind.DAILY) {
            talk.say(StatsWording.dailyStreak(session.dailies().finished(), session.today()));
        }
        return ending.round();
    }

    private List<Message> standing(RoundEnding ending) {
        List<Message> standing = new ArrayList<>(RoundWording.standing(game, ending));
        if (Review.givesAccuracy(game, ending.round())) {
            ReviewWording.skillAndLuck(ProgressLine.showing(
                            talk,
                            progress -> session.reviews()
                                    .of(ending.round(), progress)
                                    .review()
                                    .orElseThrow()))
                    .ifPresent(standing::add);
        }
        if (Duels.coachTakesPart(game, ending.round())) {
            standing.add(TableWording.coach(game, Duels.coachOn(game, ending.round())));
        }
        return Lists.plus(
                standing,
                Message.of("end.code", session.codes().encode(ending.round().deal())));
    }

    /** Names only the commands that do something in this variant. */
    private String commandsKey(Variant<S> variant) {
        if (game.coach().isEmpty()) {
            return "plain.help.commands.uncoached";
        }
        return variant.hasChoices() ? "plain.help.commands" : "plain.help.commands.luck";
    }
}

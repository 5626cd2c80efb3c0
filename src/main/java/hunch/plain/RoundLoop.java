package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.play.ActiveRound;
import hunch.play.Opening;
import hunch.play.PlaySession;
import hunch.play.RoundEnding;
import hunch.review.Review;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays round after round of one game, until the player wants no more. */
final class RoundLoop<S> {
    private final Conversation talk;
    private final PlaySession session;
    private final Dialogue<S> dialogue;
    private final GameKit<S> kit;

    RoundLoop(Conversation talk, PlaySession session, Dialogue<S> dialogue) {
        this.talk = talk;
        this.session = session;
        this.dialogue = dialogue;
        this.kit = dialogue.kit();
    }

    /** Takes one of the openings that lead to a round. A player who comes from the menu had no flags to give. */
    void run(Opening opening, boolean fromMenu) {
        helpWithRules(kit.rules().defaultVariant());
        dialogue.welcome(talk);
        Optional<Round> next = Optional.of(firstRound(opening, fromMenu));
        dialogue.introduce(talk, next.get().variant());
        while (next.isPresent()) {
            helpWithRules(next.get().variant());
            Round finished = play(next.get());
            next = new AfterRoundPrompt<>(talk, session, dialogue, finished).askForNext();
        }
    }

    private Round firstRound(Opening opening, boolean fromMenu) {
        if (opening instanceof Opening.OfferSave offer) {
            Message prompt = Message.of(
                    "plain.continue",
                    RoundWording.saved(kit, offer.saved()),
                    offer.ifDeclined().message());
            return talk.ask(Question.onOwnLine(prompt), talk::yesOrNo)
                    ? offer.saved()
                    : firstRound(session.decline(offer), fromMenu);
        }
        if (opening instanceof Opening.AskVariant ask) {
            ask.among().stream().findFirst().ifPresent(this::helpWithRules);
            return session.choose(
                    kit.id(), fromMenu ? dialogue.chooseFromMenu(talk) : dialogue.chooseVariant(talk, ask.among()));
        }
        return ((Opening.StartRound) opening).round();
    }

    private void helpWithRules(String variant) {
        talk.helpWith(Lists.plus(dialogue.rules(variant), Message.of(commandsKey(variant))));
    }

    private Round play(Round round) {
        ActiveRound<S> active = session.open(kit, round);
        session.training()
                .drillOf(round)
                .ifPresent(drill -> talk.say(
                        "train.now", drill.habit().title(), drill.habit().advice()));
        if (kit.levels().isPresent()) {
            talk.blankLine();
            talk.say(RoundWording.title(kit, round));
        }
        dialogue.open(talk, active.state());
        MovePrompt<S> prompt = new MovePrompt<>(talk, dialogue, active);
        prompt.recall();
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
        List<Message> standing = new ArrayList<>(RoundWording.standing(kit, ending));
        if (Review.givesAccuracy(kit, ending.round())) {
            ReviewWording.skillAndLuck(ProgressLine.showing(
                            talk, progress -> session.reviews().of(ending.round(), progress)))
                    .ifPresent(standing::add);
        }
        return Lists.plus(standing, Message.of("end.code", ending.code()));
    }

    /** Names only the commands that do something in this variant. */
    private String commandsKey(String variant) {
        if (!kit.isCoached()) {
            return "plain.help.commands.uncoached";
        }
        return kit.rules().hasChoices(variant) ? "plain.help.commands" : "plain.help.commands.luck";
    }
}

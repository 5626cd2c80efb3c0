package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Round;
import hunch.core.Step;
import hunch.play.Play;
import hunch.play.Request;
import hunch.play.Sitting;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import java.util.Optional;
import java.util.function.Supplier;

/** Plays round after round of one game, until the player wants no more. */
final class RoundLoop<S> {
    private final Conversation talk;
    private final Sitting sitting;
    private final Dialogue<S> dialogue;
    private final GameKit<S> kit;

    RoundLoop(Conversation talk, Sitting sitting, Dialogue<S> dialogue) {
        this.talk = talk;
        this.sitting = sitting;
        this.dialogue = dialogue;
        this.kit = dialogue.kit();
    }

    /** Offers a saved round if one answers the request, and otherwise starts afresh at the variant it settles on. */
    void run(Request.Rounds request, Supplier<String> chooseVariant) {
        helpWithRules(request.variants().stream().findFirst().orElse(kit.game().defaultVariant()));
        dialogue.welcome(talk);
        playFrom(sitting.saveFor(request).filter(this::wantsToContinue).orElseGet(() -> {
            String variant = request.namesVariant() ? request.variants().get(0) : chooseVariant.get();
            return sitting.fresh(kit.id(), variant);
        }));
    }

    void run(Round first) {
        dialogue.welcome(talk);
        playFrom(first);
    }

    private void helpWithRules(String variant) {
        talk.helpWith(Lists.plus(dialogue.rules(variant), Message.of("plain.help.commands")));
    }

    private boolean wantsToContinue(Round saved) {
        Message prompt = Message.of("plain.continue", RoundWording.saved(kit, saved));
        boolean wanted = talk.ask(Question.onOwnLine(prompt), talk::yesOrNo);
        // A daily cannot be had again, so it waits rather than being lost to a free round.
        if (!wanted && saved.kind() != Round.Kind.DAILY) {
            sitting.giveUp(saved);
        }
        return wanted;
    }

    private void playFrom(Round first) {
        helpWithRules(first.variant());
        dialogue.introduce(talk, first.variant());
        Optional<Round> next = Optional.of(first);
        while (next.isPresent()) {
            Round finished = play(next.get());
            next = new Aftermath(talk, sitting, kit, finished).askForNext();
        }
    }

    private Round play(Round round) {
        Play<S> play = sitting.open(kit, round);
        dialogue.open(talk, play.state());
        recall(round);
        play.startClock();
        while (!play.over()) {
            Optional<String> forced = dialogue.forcedMove(play.state());
            (forced.isPresent() ? attempt(play, forced.get()).result() : askMove(play))
                    .ifPresent(after -> dialogue.report(talk, after));
        }

        dialogue.close(talk, play.state(), play.ending().orElseThrow());
        if (play.round().kind() == Round.Kind.DAILY) {
            talk.say(StatsWording.dailyStreak(sitting.store().dailies(), sitting.today()));
        }
        return play.round();
    }

    private void recall(Round round) {
        Replay<S> replay = kit.replay(round);
        for (int index = 0; index < round.moves().size(); index++) {
            if (Moves.isPlay(round.moves().get(index))) {
                dialogue.report(talk, replay.stateBefore(index + 1));
            }
        }
        kit.coach().hints(replay.state()).forEach(talk::say);
    }

    private Optional<S> askMove(Play<S> play) {
        Question question = Question.inline(dialogue.prompt(talk, play.state()))
                .with("hint", rest -> hint(play))
                .with("give-up", rest -> play.move(Moves.GIVE_UP).ifPresent(talk::warn));
        int movesBefore = play.round().moves().size();
        Optional<S> after = talk.askOnce(
                question, typed -> dialogue.readMove(talk, play.state(), typed).then(move -> attempt(play, move)));
        if (after.isEmpty() && play.round().moves().stream().skip(movesBefore).anyMatch(Moves::isPlay)) {
            recall(play.round());
        }
        return after;
    }

    private Step<S> attempt(Play<S> play, String move) {
        return play.move(move).<Step<S>>map(Step.Rejected::new).orElseGet(() -> Step.accept(play.state()));
    }

    private void hint(Play<S> play) {
        play.askHint()
                .ifPresentOrElse(
                        talk::warn, () -> talk.say(Lists.last(kit.coach().hints(play.state()))));
    }
}

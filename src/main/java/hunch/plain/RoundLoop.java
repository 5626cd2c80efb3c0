package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.Result;
import hunch.core.Round;
import hunch.play.ActiveRound;
import hunch.play.PlaySession;
import hunch.play.Request;
import hunch.text.RoundWording;
import hunch.text.StatsWording;
import java.util.Optional;
import java.util.function.Supplier;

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

    /** Offers a saved round if one answers the request, and otherwise starts afresh at the variant it settles on. */
    void run(Request.Rounds request, Supplier<String> chooseVariant) {
        helpWithRules(request.variants().stream().findFirst().orElse(kit.rules().defaultVariant()));
        dialogue.welcome(talk);
        playFrom(session.saveFor(request).filter(this::wantsToContinue).orElseGet(() -> {
            String variant = request.namesVariant() ? request.variants().get(0) : chooseVariant.get();
            return session.fresh(kit.id(), variant);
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
            session.giveUp(saved);
        }
        return wanted;
    }

    private void playFrom(Round first) {
        helpWithRules(first.variant());
        dialogue.introduce(talk, first.variant());
        Optional<Round> next = Optional.of(first);
        while (next.isPresent()) {
            Round finished = play(next.get());
            next = new AfterRoundPrompt(talk, session, kit, finished).askForNext();
        }
    }

    private Round play(Round round) {
        ActiveRound<S> play = session.open(kit, round);
        dialogue.open(talk, play.state());
        recall(round);
        play.startClock();
        while (!play.over()) {
            Optional<String> forced = dialogue.forcedMove(play.state());
            (forced.isPresent() ? attempt(play, forced.get()).value() : askMove(play))
                    .ifPresent(after -> dialogue.report(talk, after));
        }

        dialogue.close(talk, play.state(), play.ending().orElseThrow());
        if (play.round().kind() == Round.Kind.DAILY) {
            talk.say(StatsWording.dailyStreak(session.store().dailies(), session.today()));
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

    private Optional<S> askMove(ActiveRound<S> play) {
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

    private Result<S> attempt(ActiveRound<S> play, String move) {
        return play.move(move).<Result<S>>map(Result.Rejected::new).orElseGet(() -> Result.accept(play.state()));
    }

    private void hint(ActiveRound<S> play) {
        play.askHint()
                .ifPresentOrElse(
                        talk::warn, () -> talk.say(Lists.last(kit.coach().hints(play.state()))));
    }
}

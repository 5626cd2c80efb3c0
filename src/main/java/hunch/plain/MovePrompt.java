package hunch.plain;

import hunch.base.Lists;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.round.ActiveRound;
import java.util.Optional;

/** Asks for the moves of one round, and reports what each brought. */
public final class MovePrompt<S extends State<S>> {
    private final Conversation talk;
    private final Dialogue<S> dialogue;
    private final ActiveRound<S> active;

    public MovePrompt(Conversation talk, Dialogue<S> dialogue, ActiveRound<S> active) {
        this.talk = talk;
        this.dialogue = dialogue;
        this.active = active;
    }

    /** Prints the moves and the hints that the round has so far. */
    public void printSoFar() {
        printSoFar(talk, dialogue, dialogue.game().replay(active.round()));
    }

    public static <S extends State<S>> void printSoFar(Conversation talk, Dialogue<S> dialogue, Replay<S> replay) {
        for (int index = 0; index < replay.moves().size(); index++) {
            if (Moves.isPlay(replay.moves().get(index))) {
                dialogue.report(talk, replay.stateBefore(index + 1));
            }
        }
        dialogue.game().hints().given(replay.state()).forEach(hint -> talk.say(hint.text()));
    }

    /** Asks for a move and makes it. After a command or a refused move, it returns with no move made. */
    public void takeMove() {
        Optional<String> forced = dialogue.forcedMove(active.state());
        (forced.isPresent() ? active.move(forced.get()).value() : ask())
                .ifPresent(after -> dialogue.report(talk, after));
    }

    private Optional<S> ask() {
        Question question = Question.inline(dialogue.prompt(talk, active.state()))
                .with("hint", rest -> hint())
                .with("give-up", rest -> active.giveUp().orTell(talk::warn));
        int movesBefore = active.round().moves().size();
        Optional<S> after = talk.askOnce(
                question,
                typed -> dialogue.input()
                        .move(talk.words(), active.state(), typed)
                        .then(active::move));
        boolean anotherProcessPlayedOn = after.isEmpty()
                && active.round().moves().stream().skip(movesBefore).anyMatch(Moves::isPlay);
        if (anotherProcessPlayedOn) {
            printSoFar();
        }
        return after;
    }

    private void hint() {
        dialogue.game()
                .hints()
                .offer(active.state())
                .then(offered -> active.askHint())
                .orTell(talk::warn)
                .ifPresent(after -> talk.say(
                        Lists.last(dialogue.game().hints().given(after)).text()));
    }
}

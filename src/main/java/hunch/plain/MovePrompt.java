package hunch.plain;

import hunch.base.Lists;
import hunch.core.Moves;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.round.ActiveRound;
import java.util.Optional;

/** Asks for the moves of one round, and prints the game's answer to each. */
public final class MovePrompt<S extends State<S>> {
    private final LineConsole console;
    private final GamePrompts<S> prompts;
    private final ActiveRound<S> active;

    public MovePrompt(LineConsole console, GamePrompts<S> prompts, ActiveRound<S> active) {
        this.console = console;
        this.prompts = prompts;
        this.active = active;
    }

    /** Prints the moves and the hints that the round has so far. */
    public void printSoFar() {
        printSoFar(console, prompts, prompts.game().replay(active.round()));
    }

    public static <S extends State<S>> void printSoFar(LineConsole console, GamePrompts<S> prompts, Replay<S> replay) {
        for (int index = 0; index < replay.moves().size(); index++) {
            if (Moves.isPlay(replay.moves().get(index))) {
                prompts.report(console, replay.stateBefore(index + 1));
            }
        }
        prompts.game().hints().given(replay.state()).forEach(hint -> console.say(hint.text()));
    }

    /** Asks for a move and makes it. After a command or a refused move, it returns with no move made. */
    public void takeMove() {
        Optional<String> forced = prompts.forcedMove(active.state());
        (forced.isPresent() ? active.move(forced.get()).value() : ask())
                .ifPresent(after -> prompts.report(console, after));
    }

    private Optional<S> ask() {
        Question question = Question.inline(prompts.prompt(console, active.state()))
                .with("hint", rest -> hint())
                .with("give-up", rest -> active.giveUp().orTell(console::warn));
        int movesBefore = active.round().moves().size();
        Optional<S> after = console.askOnce(
                question,
                typed -> prompts.input()
                        .move(console.words(), active.state(), typed)
                        .then(active::move));
        boolean anotherProcessPlayedOn = after.isEmpty()
                && active.round().moves().stream().skip(movesBefore).anyMatch(Moves::isPlay);
        if (anotherProcessPlayedOn) {
            printSoFar();
        }
        return after;
    }

    private void hint() {
        prompts.game()
                .hints()
                .offer(active.state())
                .then(offered -> active.askHint())
                .orTell(console::warn)
                .ifPresent(after -> console.say(
                        Lists.last(prompts.game().hints().given(after)).text()));
    }
}

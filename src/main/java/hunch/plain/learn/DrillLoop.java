package hunch.plain.learn;

import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.MovePrompt;
import hunch.plain.ProgressLine;
import hunch.plain.Question;
import hunch.play.PlaySession;
import hunch.play.learn.Drill;
import hunch.text.learn.DrillWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Runs a set of drills in plain mode: shows each position, grades the player's move, and ends with a summary. */
public record DrillLoop(LineConsole console, PlaySession session, Function<String, GamePrompts<?>> allPrompts) {
    public void run() {
        List<Drill> drills =
                ProgressLine.showing(console, progress -> session.drills().next(Optional.empty(), progress));
        console.say("menu.drills.about");
        List<Drill.Answer<?>> answers = new ArrayList<>();
        for (Drill drill : drills) {
            console.blankLine();
            console.say(
                    "title",
                    Message.of("drill.title", answers.size() + 1, drills.size()),
                    drill.round().variant().fullTitle());
            console.say(DrillWording.origin(drill));
            answers.add(ask(allPrompts.apply(drill.round().gameId()), drill));
        }
        console.blankLine();
        console.say(DrillWording.summary(answers));
    }

    private <S extends State<S>> Drill.Answer<?> ask(GamePrompts<S> prompts, Drill drill) {
        Replay<S> replay = prompts.game().replay(drill.round());
        S state = replay.state();
        console.helpWith(prompts.rules(state));
        prompts.open(console, state, false);
        MovePrompt.printSoFar(console, prompts, replay);
        String move = console.ask(
                Question.inline(prompts.prompt(console, state)),
                typed -> prompts.input()
                        .move(console.words(), state, typed)
                        .then(read -> state.play(read).map(next -> read)));
        Drill.Answer<?> answer = session.drills().answer(prompts.game(), drill, move);
        console.say("labelled", state.describe(move), DrillWording.grade(answer));
        DrillWording.reasons(answer).forEach(console::say);
        return answer;
    }
}

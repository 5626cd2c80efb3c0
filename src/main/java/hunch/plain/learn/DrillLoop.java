package hunch.plain.learn;

import hunch.plain.Question;
import hunch.plain.ProgressLine;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.plain.MovePrompt;
import hunch.base.Message;
import hunch.core.Replay;
import hunch.core.State;
import hunch.play.learn.Drill;
import hunch.play.PlaySession;
import hunch.text.learn.DrillWording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A set of drills, line by line: a position, a move, its verdict, and at the end the sum. */
public record DrillLoop(Conversation talk, PlaySession session, Function<String, Dialogue<?>> dialogues) {
    public void run() {
        List<Drill> drills =
                ProgressLine.showing(talk, progress -> session.drills().next(Optional.empty(), progress));
        talk.say("menu.drills.about");
        List<Drill.Answer> answers = new ArrayList<>();
        for (Drill drill : drills) {
            talk.blankLine();
            talk.say(
                    "title",
                    Message.of("drill.title", answers.size() + 1, drills.size()),
                    drill.round().variant().fullTitle());
            talk.say(DrillWording.origin(drill));
            answers.add(ask(dialogues.apply(drill.round().gameId()), drill));
        }
        talk.blankLine();
        talk.say(DrillWording.summary(answers));
    }

    private <S extends State<S>> Drill.Answer ask(Dialogue<S> dialogue, Drill drill) {
        Replay<S> replay = dialogue.game().replay(drill.round());
        S state = replay.state();
        talk.helpWith(dialogue.rules(state));
        dialogue.open(talk, state, false);
        MovePrompt.printSoFar(talk, dialogue, replay);
        String move = talk.ask(
                Question.inline(dialogue.prompt(talk, state)),
                typed -> dialogue.input()
                        .move(talk.words(), state, typed)
                        .then(read -> state.play(read).map(next -> read)));
        Drill.Answer answer = session.drills().answer(dialogue.game(), drill, move);
        talk.say("labelled", state.describe(move), DrillWording.grade(answer));
        DrillWording.reasons(answer).forEach(talk::say);
        return answer;
    }
}

package hunch.plain.learn;

import hunch.plain.Question;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.coach.Exercise;
import hunch.base.Message;
import hunch.core.State;
import hunch.play.learn.LessonRun;
import hunch.play.learn.Lessons;
import hunch.text.TypedInput;
import java.util.List;
import java.util.function.Function;

/** The lessons, line by line. */
public record LessonPrompts(Conversation talk, Lessons lessons, Function<String, Dialogue<?>> dialogues) {
    /** Offers the lessons again after each, until the player goes back. */
    public void run() {
        while (true) {
            talk.helpWith(List.of(Message.of("lesson.about"), Message.of("plain.help.menu")));
            talk.say("lesson.about");
            List<Lessons.Offer> offers = lessons.all();
            List<Message> names = offers.stream()
                    .map(offer -> offer.done()
                            ? Message.of("remark", offer.lesson().name(), Message.of("lesson.done"))
                            : offer.lesson().name())
                    .toList();
            int chosen = talk.choose(names, List.of(Message.of("lesson.leave")));
            if (chosen == offers.size()) {
                return;
            }
            teach(dialogues.apply(offers.get(chosen).game().id()), offers.get(chosen));
        }
    }

    private <S extends State<S>> void teach(Dialogue<S> dialogue, Lessons.Offer offer) {
        LessonRun<S> run = lessons.begin(dialogue.game(), offer);
        talk.helpWith(List.of(run.lesson().introduction()));
        talk.blankLine();
        talk.say(run.lesson().introduction());
        while (!run.finished()) {
            Exercise<S> exercise = run.exercise();
            talk.blankLine();
            exercise.description().forEach(talk::say);
            talk.say(exercise.question());
            Exercise.Marking marking;
            do {
                marking = run.answer(ask(dialogue.input(), exercise));
                talk.say(
                        "pair",
                        Message.of(marking.right() ? "lesson.right" : "lesson.wrong"),
                        marking.why().get(0));
                marking.why().stream().skip(1).forEach(talk::say);
            } while (!marking.right());
        }
        talk.blankLine();
        talk.say("labelled", Message.of("lesson.remember"), run.lesson().takeaway());
        talk.blankLine();
    }

    private <S extends State<S>> String ask(TypedInput<S> input, Exercise<S> exercise) {
        Question question = Question.inline(Message.of("lesson.answer"));
        return switch (exercise.form()) {
            case OPTION -> Integer.toString(talk.choose(exercise.options()));
            case MOVE -> talk.ask(question, typed -> input.move(talk.words(), exercise.position(), typed));
            case REPLY -> talk.ask(question, typed -> input.answer(talk.words(), exercise.position(), typed));
        };
    }
}

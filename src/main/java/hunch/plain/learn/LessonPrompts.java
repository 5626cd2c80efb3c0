package hunch.plain.learn;

import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.core.State;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.play.learn.LessonRun;
import hunch.play.learn.Lessons;
import hunch.text.TypedInput;
import java.util.List;
import java.util.function.Function;

/** Offers and teaches the lessons in plain mode. */
public record LessonPrompts(LineConsole console, Lessons lessons, Function<String, GamePrompts<?>> allPrompts) {
    /** Lists the lessons and teaches the chosen one, repeating until the player leaves. */
    public void run() {
        while (true) {
            console.helpWith(List.of(Message.of("lesson.about"), Message.of("plain.help.menu")));
            console.say("lesson.about");
            List<Lessons.Offer> offers = lessons.all();
            List<Message> names = offers.stream()
                    .map(offer -> offer.done()
                            ? Message.of("remark", offer.lesson().name(), Message.of("lesson.done"))
                            : offer.lesson().name())
                    .toList();
            int chosen = console.choose(names, List.of(Message.of("lesson.leave")));
            if (chosen == offers.size()) {
                return;
            }
            teach(allPrompts.apply(offers.get(chosen).game().id()), offers.get(chosen));
        }
    }

    private <S extends State<S>> void teach(GamePrompts<S> prompts, Lessons.Offer offer) {
        LessonRun<S> run = lessons.begin(prompts.game(), offer);
        console.helpWith(List.of(run.lesson().introduction()));
        console.blankLine();
        console.say(run.lesson().introduction());
        while (!run.finished()) {
            Exercise<S> exercise = run.exercise();
            console.blankLine();
            exercise.description().forEach(console::say);
            console.say(exercise.question());
            Exercise.Marking marking;
            do {
                marking = run.answer(ask(prompts.input(), exercise));
                console.say(
                        "pair",
                        Message.of(marking.right() ? "lesson.right" : "lesson.wrong"),
                        marking.why().get(0));
                marking.why().stream().skip(1).forEach(console::say);
            } while (!marking.right());
        }
        console.blankLine();
        console.say("labelled", Message.of("lesson.remember"), run.lesson().takeaway());
        console.blankLine();
    }

    private <S extends State<S>> String ask(TypedInput<S> input, Exercise<S> exercise) {
        Question question = Question.inline(Message.of("lesson.answer"));
        return switch (exercise.form()) {
            case OPTION -> Integer.toString(console.choose(exercise.options()));
            case MOVE -> console.ask(question, typed -> input.move(console.words(), exercise.position(), typed));
            case REPLY -> console.ask(question, typed -> input.answer(console.words(), exercise.position(), typed));
        };
    }
}

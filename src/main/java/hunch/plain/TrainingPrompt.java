package hunch.plain;

import hunch.core.Message;
import hunch.core.Round;
import hunch.play.TrainedHabit;
import hunch.play.Training;
import hunch.text.HabitWording;
import java.util.List;
import java.util.Optional;

/** Offers the player's costliest habits to train. */
final class TrainingPrompt {
    private static final int OFFERED = 9;

    private final Conversation talk;
    private final Training training;

    TrainingPrompt(Conversation talk, Training training) {
        this.talk = talk;
        this.training = training;
    }

    /** The first position of the habit that the player picks; empty when there is none to pick. */
    Optional<Round> choose() {
        List<TrainedHabit> drills = ProgressLine.showing(talk, training::habits).stream()
                .limit(OFFERED)
                .toList();
        if (drills.isEmpty()) {
            talk.say("train.empty");
            return Optional.empty();
        }
        talk.say("menu.train.about");
        List<Message> options = drills.stream()
                .map(drill -> Message.of(
                        "title",
                        drill.variant().fullTitle(),
                        HabitWording.figures(drill.par().measure(), drill.figures())))
                .toList();
        return Optional.of(training.start(drills.get(talk.choose(options))));
    }

    /** The first position of the costliest habit in the variant of a round. */
    Optional<Round> costliestLike(Round round) {
        Optional<TrainedHabit> drill =
                ProgressLine.showing(talk, progress -> training.habitsLike(round, progress)).stream()
                        .findFirst();
        if (drill.isEmpty()) {
            talk.warn(Message.of("train.empty"));
        }
        return drill.map(training::start);
    }
}

package hunch.games.mastermind.lessons;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.coach.Exercise;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.proof.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An exercise that shows a secret and a guess, and asks for the key pegs. */
record ScoringExercise(MastermindState position) {
    private Clue clue() {
        return Lists.last(position.clues());
    }

    Exercise<MastermindState> exercise() {
        List<Message> description = List.of(
                Message.of("lesson.score.code", Rows.named(position.secret())),
                Message.of("lesson.score.guess", Rows.named(clue().guess())),
                Message.of("mastermind.breaker.answers"));
        return new Exercise<>(
                position, description, Message.of("lesson.score.question"), Exercise.Form.REPLY, List.of(), this::mark);
    }

    /** Marks {@code answer}. It explains the first count that is wrong or, for a right answer, both counts. */
    private Exercise.Marking mark(String answer) {
        Feedback given = Feedback.parse(answer);
        Feedback earned = clue().feedback();
        List<Message> why = new ArrayList<>();
        if (given.equals(earned) || given.black() != earned.black()) {
            why.add(blacks());
        }
        if (given.black() == earned.black()) {
            why.add(whites());
        }
        if (given.black() == earned.black() || given.black() + given.white() > earned.black() + earned.white()) {
            why.addAll(surplus());
        }
        return new Exercise.Marking(given.equals(earned), why);
    }

    private Message blacks() {
        List<Message> pegs = pegs().filter(this::inPlace)
                .mapToObj(peg -> Message.verbatim(peg + 1))
                .toList();
        return pegs.isEmpty()
                ? Message.of("lesson.score.no-black")
                : Message.of("lesson.score.black", pegs.size(), Names.all(pegs));
    }

    private Message whites() {
        List<Integer> unmatched = new ArrayList<>(pegs().filter(peg -> !inPlace(peg))
                .mapToObj(position.secret()::colourAt)
                .toList());
        List<Message> colours = new ArrayList<>();
        for (int peg = 0; peg < position.secret().pegs(); peg++) {
            Integer colour = clue().guess().colourAt(peg);
            if (!inPlace(peg) && unmatched.remove(colour)) {
                colours.add(Names.colour(colour));
            }
        }
        return colours.isEmpty()
                ? Message.of("lesson.score.no-white")
                : Message.of("lesson.score.white", colours.size(), Names.all(colours));
    }

    /** Returns a sentence for each colour of the secret that the guess uses more often than the secret does. */
    private List<Message> surplus() {
        return position.secret().colours().stream()
                .filter(colour ->
                        clue().guess().count(colour) > position.secret().count(colour))
                .map(colour -> Message.of(
                        "lesson.score.surplus",
                        Names.colour(colour),
                        clue().guess().count(colour),
                        position.secret().count(colour)))
                .toList();
    }

    private boolean inPlace(int peg) {
        return position.secret().colourAt(peg) == clue().guess().colourAt(peg);
    }

    private IntStream pegs() {
        return IntStream.range(0, position.secret().pegs());
    }
}

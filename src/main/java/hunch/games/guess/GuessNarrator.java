package hunch.games.guess;

import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Narrator;
import java.util.List;
import java.util.stream.Collectors;

/** Describes Number Guessing's difficulties, guesses and answers. */
public final class GuessNarrator implements Narrator<GuessState> {
    @Override
    public Message variant(String variant) {
        return Message.of("variant." + variant);
    }

    @Override
    public Message rules(String variant) {
        return Message.of("guess.rules", Difficulty.of(variant).chances());
    }

    @Override
    public Message progress(GuessState state) {
        return Message.of("progress.guess", state.attempts().size() + 1);
    }

    @Override
    public Message move(GuessState before, String move) {
        return Message.verbatim(GuessRules.number(move).orElseThrow());
    }

    @Override
    public Message answer(GuessState after) {
        return Lists.last(after.attempts()).answer().message();
    }

    @Override
    public Message result(GuessState state) {
        return state.solved()
                ? Message.of("guess.won", state.attempts().size())
                : Message.of("guess.lost", state.secret());
    }

    @Override
    public List<String> pattern(GuessState state) {
        return List.of(state.attempts().stream()
                .map(attempt -> switch (attempt.answer()) {
                    case LESS -> "v";
                    case GREATER -> "^";
                    case RIGHT -> "*";
                })
                .collect(Collectors.joining(" ")));
    }
}

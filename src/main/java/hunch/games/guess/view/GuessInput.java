package hunch.games.guess.view;

import hunch.base.Message;
import hunch.base.Result;
import hunch.games.guess.Answer;
import hunch.games.guess.GuessState;
import hunch.text.Letters;
import hunch.text.Translator;
import hunch.text.TypedInput;
import hunch.text.Typing;
import java.util.List;

/** Reads numbers, and the words and signs for greater, less and correct. */
final class GuessInput implements TypedInput<GuessState> {
    @Override
    public Result<String> move(Translator words, GuessState state, String typed) {
        return GuessState.number(Typing.ordinary(typed)).map(String::valueOf);
    }

    @Override
    public Result<String> answer(Translator words, GuessState state, String typed) {
        String word = Letters.bare(Typing.ordinary(typed));
        for (Answer answer : Answer.values()) {
            if (Typing.spellings(words, Message.of("guess.typed." + answer.id()))
                    .anyMatch(spellings -> List.of(spellings.split(" ", -1)).contains(word))) {
                return Result.accept(answer.id());
            }
        }
        return Result.reject("guess.breaker.answers");
    }
}

package hunch.games.dice.view;

import hunch.base.Result;
import hunch.games.dice.DiceState;
import hunch.games.dice.Hold;
import hunch.games.dice.Throw;
import hunch.text.Translator;
import hunch.text.TypedInput;
import hunch.text.Typing;
import java.util.List;
import java.util.Optional;

/** Parses a typed hold: the faces to keep, or the word for all or none. */
final class DiceInput implements TypedInput<DiceState> {
    /**
     * Parses {@code typed} as die faces, or returns empty if it holds anything but the digits 1 to 6 and separators.
     */
    static Optional<Throw> faces(String typed) {
        String digits = String.join("", Typing.parts(typed));
        return digits.matches("[1-6]+")
                ? Optional.of(
                        new Throw(digits.chars().mapToObj(digit -> digit - '0').toList()))
                : Optional.empty();
    }

    @Override
    public Result<String> move(Translator words, DiceState state, String typed) {
        if (!state.choosing()) {
            return Result.reject("dice.refuse.throw-first");
        }
        if (Typing.means(words, typed, "dice.typed.all")) {
            return Result.accept(Hold.all(state.variant().dice()).move());
        }
        if (Typing.means(words, typed, "dice.typed.none")
                || Typing.parts(typed).equals(List.of("0"))
                || typed.equals("-")) {
            return Result.accept(Hold.NONE.move());
        }
        Throw showing = state.showing().orElseThrow();
        return faces(typed)
                .map(wanted -> Hold.ofFaces(showing, wanted.faces())
                        .map(hold -> Result.accept(hold.move()))
                        .orElseGet(() -> Result.reject("dice.refuse.faces", showing)))
                .orElseGet(() -> Result.reject("dice.how.typing"));
    }
}

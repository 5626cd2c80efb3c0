package hunch.games.mastermind;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.SeededRandom;
import hunch.core.Outcome;
import hunch.core.State;
import java.util.List;
import java.util.Optional;

/**
 * A Mastermind round at one moment.
 *
 * @param hintsAsked the number of hints taken since the latest guess, from 0 to {@link #HINTS_PER_GUESS}
 */
public record MastermindState(Board board, Code secret, List<Clue> clues, int hintsAsked)
        implements State<MastermindState> {
    /** The number of hints for each guess: the count of the codes that fit, then a deduction, then the best guess. */
    public static final int HINTS_PER_GUESS = 3;

    public MastermindState {
        clues = List.copyOf(clues);
    }

    /** Returns the state after {@code guesses}, with no hints taken. */
    public static MastermindState after(Board board, Code secret, List<Code> guesses) {
        return new MastermindState(
                board,
                secret,
                guesses.stream()
                        .map(guess -> new Clue(guess, secret.answer(guess)))
                        .toList(),
                0);
    }

    public int guessesLeft() {
        return board.guesses() - clues.size();
    }

    public boolean solved() {
        return !clues.isEmpty() && Lists.last(clues).wins();
    }

    @Override
    public Board variant() {
        return board;
    }

    /** Plays a guess. {@code move} is the digits of the guessed code. */
    @Override
    public Result<MastermindState> play(String move) {
        return board.code(move)
                .map(guess -> new MastermindState(
                        board, secret, Lists.plus(clues, new Clue(guess, secret.answer(guess))), 0));
    }

    @Override
    public Result<MastermindState> askHint() {
        return hintsAsked == HINTS_PER_GUESS
                ? Result.reject("hint.no-more")
                : Result.accept(new MastermindState(board, secret, clues, hintsAsked + 1));
    }

    @Override
    public MastermindState redraw(SeededRandom random) {
        // The loop ends because the old secret fits. Every code that fits is equally likely.
        while (true) {
            Code drawn = board.draw(random);
            if (clues.stream().allMatch(clue -> clue.fits(drawn))) {
                return new MastermindState(board, drawn, clues, hintsAsked);
            }
        }
    }

    @Override
    public int score() {
        return clues.size();
    }

    @Override
    public Optional<Outcome> outcome() {
        return solved() || guessesLeft() == 0 ? Optional.of(new Outcome(solved(), score())) : Optional.empty();
    }

    @Override
    public Message progress() {
        return Message.of("round.at-guess", clues.size() + 1);
    }

    @Override
    public Message describe(String move) {
        return Message.verbatim(new Code(move));
    }

    @Override
    public Message lastAnswer() {
        return Lists.last(clues).feedback().message();
    }

    @Override
    public Message result() {
        return solved() ? Message.of("mastermind.won", clues.size()) : Message.of("mastermind.lost");
    }
}

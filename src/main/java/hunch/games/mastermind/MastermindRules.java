package hunch.games.mastermind;

import hunch.core.Goal;
import hunch.core.Lists;
import hunch.core.Multiplayer;
import hunch.core.Outcome;
import hunch.core.Result;
import hunch.core.Rules;
import hunch.core.SeededRandom;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The rules of Mastermind. A move is a code's digits. */
public final class MastermindRules implements Rules<MastermindState> {
    public static final String ID = "mastermind";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int codeNumber() {
        return 1;
    }

    @Override
    public Goal goal() {
        return Goal.FEWEST;
    }

    @Override
    public List<String> variants() {
        return Board.ids();
    }

    @Override
    public boolean has(String variant) {
        return Board.exists(variant);
    }

    @Override
    public List<String> standardVariants() {
        return Board.NAMES;
    }

    @Override
    public String defaultVariant() {
        return "classic";
    }

    @Override
    public String dailyVariant(LocalDate date) {
        return "classic";
    }

    @Override
    public MastermindState start(String variant, SeededRandom random) {
        Board board = Board.of(variant);
        return new MastermindState(board, board.draw(random), List.of(), 0);
    }

    @Override
    public Result<MastermindState> play(MastermindState state, String move) {
        return state.board().code(move).map(guess -> {
            Clue clue = new Clue(guess, state.secret().answer(guess));
            return new MastermindState(state.board(), state.secret(), Lists.plus(state.clues(), clue), 0);
        });
    }

    @Override
    public Result<MastermindState> askHint(MastermindState state) {
        if (state.hintsAsked() == MastermindState.HINTS_PER_GUESS) {
            return Result.reject("hint.no-more");
        }
        return Result.accept(new MastermindState(state.board(), state.secret(), state.clues(), state.hintsAsked() + 1));
    }

    @Override
    public MastermindState redraw(MastermindState state, SeededRandom random) {
        // The old secret fits, so the drawing ends, and every code that fits is as likely.
        while (true) {
            Code secret = state.board().draw(random);
            if (state.clues().stream().allMatch(clue -> clue.fits(secret))) {
                return new MastermindState(state.board(), secret, state.clues(), state.hintsAsked());
            }
        }
    }

    @Override
    public int score(MastermindState state) {
        return state.clues().size();
    }

    @Override
    public Optional<Outcome> outcome(MastermindState state) {
        return state.solved() || state.guessesLeft() == 0
                ? Optional.of(new Outcome(state.solved(), score(state)))
                : Optional.empty();
    }

    @Override
    public Optional<Multiplayer<MastermindState>> multiplayer() {
        return Optional.of(new MastermindMultiplayer());
    }
}

package hunch.games.mastermind;

import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Narrator;
import java.util.List;

/** Describes Mastermind boards, guesses and answers. */
public final class MastermindNarrator implements Narrator<MastermindState> {
    @Override
    public Message variant(String variant) {
        if (Board.NAMES.contains(variant)) {
            return Message.of("variant." + variant);
        }
        Board board = Board.of(variant);
        String key = board.repeats() ? "mastermind.custom" : "mastermind.custom.unique";
        return Message.of(key, board.pegs(), board.colours(), board.guesses());
    }

    @Override
    public Message rules(String variant) {
        Board board = Board.of(variant);
        return Message.of("mastermind.rules", board.pegs(), board.colours(), board.guesses(), board.repeatsRule());
    }

    @Override
    public Message progress(MastermindState state) {
        return Message.of("progress.guess", state.clues().size() + 1);
    }

    @Override
    public Message move(MastermindState before, String move) {
        return Message.verbatim(new Code(move));
    }

    @Override
    public Message answer(MastermindState after) {
        return Lists.last(after.clues()).feedback().message();
    }

    @Override
    public Message result(MastermindState state) {
        return state.solved() ? Message.of("mastermind.won", state.clues().size()) : Message.of("mastermind.lost");
    }

    @Override
    public List<String> pattern(MastermindState state) {
        return state.clues().stream()
                .map(Clue::feedback)
                .map(keys -> "X".repeat(keys.black())
                        + "o".repeat(keys.white())
                        + ".".repeat(state.board().pegs() - keys.black() - keys.white()))
                .toList();
    }
}

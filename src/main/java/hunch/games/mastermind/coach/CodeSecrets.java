package hunch.games.mastermind.coach;

import hunch.base.Message;
import hunch.base.SeededRandom;
import hunch.core.Codebreaker;
import hunch.core.Secrets;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import java.util.function.Predicate;

/** The support for rounds of Mastermind in which a person chooses the secret code. */
record CodeSecrets(MastermindCoach coach) implements Secrets<MastermindState> {
    @Override
    public Message form(MastermindState blank) {
        Board board = blank.board();
        return Message.of(
                board.repeats() ? "mastermind.secret.form" : "mastermind.secret.form.unique",
                board.pegs(),
                new Code(Code.DIGITS.substring(0, board.colours())));
    }

    @Override
    public int length(MastermindState blank) {
        return blank.board().pegs();
    }

    @Override
    public Predicate<SeededRandom> drawsSecret(MastermindState blank, String secret) {
        return blank.board().drawsSecret(new Code(secret));
    }

    @Override
    public Codebreaker codebreaker(MastermindState blank) {
        return new MastermindCodebreaker(blank.board(), coach);
    }
}

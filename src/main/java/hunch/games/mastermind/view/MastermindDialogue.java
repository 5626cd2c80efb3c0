package hunch.games.mastermind.view;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Round;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.typing.MastermindInput;
import hunch.plain.Conversation;
import hunch.plain.Dialogue;
import hunch.plain.Question;
import hunch.play.Opening;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Mastermind, line by line. */
final class MastermindDialogue extends Dialogue<MastermindState> {
    MastermindDialogue(GameKit<MastermindState> kit) {
        super(kit, new MastermindInput());
    }

    @Override
    protected String chooseVariant(Conversation talk, List<String> among) {
        return kit().rules().defaultVariant();
    }

    @Override
    protected String chooseFromMenu(Conversation talk) {
        talk.say("guess.select");
        List<Message> named =
                Board.NAMES.stream().map(kit().narrator()::variant).toList();
        int chosen = talk.choose(Lists.plus(named, Message.of("variant.custom")));
        return chosen < named.size() ? Board.NAMES.get(chosen) : design(talk).id();
    }

    private static Board design(Conversation talk) {
        int pegs = talk.askNumber(Message.of("mastermind.board.pegs"), Board.MIN_PEGS, Board.MAX_PEGS);
        int colours = talk.askNumber(Message.of("mastermind.board.colours"), Board.MIN_COLOURS, Board.MAX_COLOURS);
        int guesses = talk.askNumber(Message.of("mastermind.board.guesses"), 1, Board.MAX_GUESSES);
        boolean repeats = colours < pegs || talk.ask(Question.onOwnLine(Message.of("plain.repeats")), talk::yesOrNo);
        return new Board(pegs, colours, guesses, repeats);
    }

    @Override
    protected List<Message> rules(String variant) {
        return List.of(
                kit().narrator().rules(variant),
                Message.of("mastermind.how"),
                Board.of(variant).legend(),
                Message.of("mastermind.how.typing"));
    }

    @Override
    protected void introduce(Conversation talk, String variant) {
        rules(variant).forEach(talk::say);
    }

    @Override
    protected List<Message> breakerRules(String variant) {
        Board board = Board.of(variant);
        return List.of(board.breakerRules(), board.legend());
    }

    @Override
    protected void open(Conversation talk, MastermindState state) {
        talk.blankLine();
    }

    @Override
    protected Message prompt(Conversation talk, MastermindState state) {
        return Message.of(
                "mastermind.prompt", state.clues().size() + 1, state.board().guesses());
    }

    @Override
    protected void report(Conversation talk, MastermindState after) {
        Clue clue = Lists.last(after.clues());
        talk.say(
                "plain.exchange",
                after.clues().size(),
                writeGuess(talk, clue.guess().digits()),
                clue.feedback().message());
        int firstRow = after.clues().indexOf(clue) + 1;
        if (firstRow < after.clues().size()) {
            talk.warn(Message.of("mastermind.again.spent", clue.guess(), firstRow));
        }
    }

    @Override
    protected void close(Conversation talk, MastermindState state, Round finished, List<Message> standing) {
        List<Message> secret = List.of(Message.of(
                "mastermind.code-was", writeGuess(talk, state.secret().digits())));
        talk.say(kit().narrator().result(state));
        (finished.won() ? List.of(standing, secret) : List.of(secret, standing)).forEach(talk::say);
    }

    @Override
    protected String writeGuess(Conversation talk, String guess) {
        return talk.words().say(new Code(guess).colourNames());
    }

    @Override
    protected Optional<Consumer<Opening.ShowAnalysis>> analysis(Conversation talk) {
        return Optional.of(
                opening -> new AnalysisDialogue(talk, kit(), RealGame.of(opening.variant(), opening.rows())).run());
    }
}

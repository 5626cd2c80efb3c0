package hunch.games.mastermind.view;

import hunch.core.Game;
import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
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
    MastermindDialogue(Game<MastermindState> game) {
        super(game, new MastermindInput());
    }

    @Override
    public Variant<MastermindState> chooseVariant(Conversation talk, List<Variant<MastermindState>> among) {
        if (among.isEmpty()) {
            return game().variants().usual();
        }
        talk.say("guess.select");
        int chosen = talk.choose(Lists.plus(among.stream().map(Variant::title).toList(), Message.of("variant.custom")));
        return chosen < among.size() ? among.get(chosen) : design(talk);
    }

    private static Board design(Conversation talk) {
        int pegs = talk.askNumber(Message.of("mastermind.board.pegs"), Board.MIN_PEGS, Board.MAX_PEGS);
        int colours = talk.askNumber(Message.of("mastermind.board.colours"), Board.MIN_COLOURS, Board.MAX_COLOURS);
        int guesses = talk.askNumber(Message.of("mastermind.board.guesses"), 1, Board.MAX_GUESSES);
        boolean repeats = colours < pegs || talk.ask(Question.onOwnLine(Message.of("plain.repeats")), talk::yesOrNo);
        return new Board(pegs, colours, guesses, repeats);
    }

    @Override
    public List<Message> rules(MastermindState state) {
        return List.of(
                state.board().rules(),
                Message.of("mastermind.how"),
                state.board().legend(),
                Message.of("mastermind.how.typing"));
    }

    @Override
    public void open(Conversation talk, MastermindState state, boolean first) {
        super.open(talk, state, first);
        talk.blankLine();
    }

    @Override
    public Message prompt(Conversation talk, MastermindState state) {
        return Message.of(
                "mastermind.prompt", state.clues().size() + 1, state.board().guesses());
    }

    @Override
    public void report(Conversation talk, MastermindState after) {
        Clue clue = Lists.last(after.clues());
        talk.say(
                "plain.exchange",
                after.clues().size(),
                talk.words().say(clue.guess().colourNames()),
                clue.feedback().message());
        int firstRow = after.clues().indexOf(clue) + 1;
        if (firstRow < after.clues().size()) {
            talk.warn(Message.of("mastermind.again.spent", clue.guess(), firstRow));
        }
    }

    @Override
    public void close(Conversation talk, MastermindState state, Round finished, List<Message> standing) {
        List<Message> secret = List.of(Message.of(
                "mastermind.code-was", talk.words().say(state.secret().colourNames())));
        talk.say(state.result());
        (finished.won() ? List.of(standing, secret) : List.of(secret, standing)).forEach(talk::say);
    }

    @Override
    public Optional<Consumer<Opening.ShowAnalysis>> analysis(Conversation talk) {
        return Optional.of(opening -> new AnalysisDialogue(
                        talk,
                        game(),
                        RealGame.of(game().own(opening.variant()).blank().board(), opening.rows()))
                .run());
    }
}

package hunch.games.mastermind.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.core.Game;
import hunch.core.Round;
import hunch.core.Variant;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.typing.MastermindInput;
import hunch.plain.GamePrompts;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.play.Destination;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The prompts and reports of Mastermind in plain mode. */
final class MastermindPrompts extends GamePrompts<MastermindState> {
    MastermindPrompts(Game<MastermindState> game) {
        super(game, new MastermindInput());
    }

    @Override
    public Variant<MastermindState> chooseVariant(LineConsole console, List<Variant<MastermindState>> among) {
        if (among.isEmpty()) {
            return game().variants().usual();
        }
        console.say("guess.select");
        int chosen =
                console.choose(Lists.plus(among.stream().map(Variant::title).toList(), Message.of("variant.custom")));
        return chosen < among.size() ? among.get(chosen) : design(console);
    }

    private static Board design(LineConsole console) {
        int pegs = console.askNumber(Message.of("mastermind.board.pegs"), Board.MIN_PEGS, Board.MAX_PEGS);
        int colours = console.askNumber(Message.of("mastermind.board.colours"), Board.MIN_COLOURS, Board.MAX_COLOURS);
        int guesses = console.askNumber(Message.of("mastermind.board.guesses"), 1, Board.MAX_GUESSES);
        boolean repeats =
                colours < pegs || console.ask(Question.onOwnLine(Message.of("plain.repeats")), console::yesOrNo);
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
    public void open(LineConsole console, MastermindState state, boolean first) {
        super.open(console, state, first);
        console.blankLine();
    }

    @Override
    public Message prompt(LineConsole console, MastermindState state) {
        return Message.of(
                "mastermind.prompt", state.clues().size() + 1, state.board().guesses());
    }

    @Override
    public void report(LineConsole console, MastermindState after) {
        Clue clue = Lists.last(after.clues());
        console.say(
                "plain.exchange",
                after.clues().size(),
                console.words().say(clue.guess().colourNames()),
                clue.feedback().message());
        int firstRow = after.clues().indexOf(clue) + 1;
        if (firstRow < after.clues().size()) {
            console.warn(Message.of("mastermind.again.spent", clue.guess(), firstRow));
        }
    }

    @Override
    public void close(LineConsole console, MastermindState state, Round finished, List<Message> standing) {
        List<Message> secret = List.of(Message.of(
                "mastermind.code-was", console.words().say(state.secret().colourNames())));
        console.say(state.result());
        (finished.won() ? List.of(standing, secret) : List.of(secret, standing)).forEach(console::say);
    }

    @Override
    public Optional<Consumer<Destination.ShowAnalysis>> analysis(LineConsole console) {
        return Optional.of(destination -> new AnalysisPrompts(
                        console,
                        game(),
                        RealGame.of(
                                game().typedVariant(destination.variant())
                                        .blank()
                                        .board(),
                                destination.rows()))
                .run());
    }
}

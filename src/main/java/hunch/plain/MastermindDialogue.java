package hunch.plain;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.WholeNumber;
import hunch.games.mastermind.Board;
import hunch.games.mastermind.Clue;
import hunch.games.mastermind.Code;
import hunch.games.mastermind.Feedback;
import hunch.games.mastermind.MastermindState;
import hunch.play.RoundEnding;
import java.util.List;
import java.util.stream.IntStream;

/** Mastermind, line by line. */
public final class MastermindDialogue extends Dialogue<MastermindState> {
    public MastermindDialogue(GameKit<MastermindState> kit) {
        super(kit);
    }

    @Override
    String chooseVariant(Conversation talk, List<String> among) {
        return kit().rules().defaultVariant();
    }

    @Override
    String chooseFromMenu(Conversation talk) {
        talk.say("guess.select");
        List<Message> named =
                Board.NAMES.stream().map(kit().narrator()::variant).toList();
        int chosen = talk.choose(Lists.plus(named, Message.of("variant.custom")));
        return chosen < named.size() ? Board.NAMES.get(chosen) : design(talk).id();
    }

    private static Board design(Conversation talk) {
        int pegs = askNumber(talk, "mastermind.board.pegs", Board.MIN_PEGS, Board.MAX_PEGS);
        int colours = askNumber(talk, "mastermind.board.colours", Board.MIN_COLOURS, Board.MAX_COLOURS);
        int guesses = askNumber(talk, "mastermind.board.guesses", 1, Board.MAX_GUESSES);
        boolean repeats = colours < pegs || talk.ask(Question.onOwnLine(Message.of("plain.repeats")), talk::yesOrNo);
        return new Board(pegs, colours, guesses, repeats);
    }

    private static int askNumber(Conversation talk, String name, int least, int most) {
        Message prompt = Message.of("plain.number", Message.of(name), least, most);
        return talk.ask(Question.inline(prompt), typed -> WholeNumber.between(typed, least, most));
    }

    @Override
    List<Message> rules(String variant) {
        return List.of(
                kit().narrator().rules(variant),
                Message.of("mastermind.how"),
                colours(Board.of(variant)),
                Message.of("mastermind.how.typing"));
    }

    @Override
    void introduce(Conversation talk, String variant) {
        rules(variant).forEach(talk::say);
    }

    @Override
    List<Message> breakerRules(String variant) {
        Board board = Board.of(variant);
        return List.of(board.breakerRules(), colours(board));
    }

    private static Message colours(Board board) {
        return Message.of(
                "mastermind.colours",
                IntStream.range(0, board.colours())
                        .mapToObj(colour -> Message.of("pair", Code.DIGITS.charAt(colour), Code.colourName(colour)))
                        .toList());
    }

    @Override
    void open(Conversation talk, MastermindState state) {
        talk.blankLine();
    }

    @Override
    Message prompt(Conversation talk, MastermindState state) {
        return Message.of(
                "mastermind.prompt", state.clues().size() + 1, state.board().guesses());
    }

    @Override
    Result<String> readMove(Conversation talk, MastermindState state, String typed) {
        return new ColourNames(talk, state.board()).read(typed);
    }

    @Override
    void report(Conversation talk, MastermindState after) {
        Clue clue = Lists.last(after.clues());
        talk.say(
                "plain.exchange",
                after.clues().size(),
                writeGuess(talk, clue.guess().digits()),
                clue.feedback().message());
    }

    @Override
    void close(Conversation talk, MastermindState state, RoundEnding ending) {
        talk.say(kit().narrator().result(state));
        sayStanding(talk, ending);
        talk.say("mastermind.code-was", writeGuess(talk, state.secret().digits()));
    }

    @Override
    String writeGuess(Conversation talk, String guess) {
        return talk.words().say(new Code(guess).colourNames());
    }

    /** The blacks and then the whites, with or without words between them. */
    @Override
    Result<String> readAnswer(Conversation talk, String variant, String typed) {
        String digits = typed.replaceAll("[^0-9]", "");
        if (digits.length() != 2) {
            return Result.reject("mastermind.breaker.answers");
        }
        Feedback feedback = new Feedback(digits.charAt(0) - '0', digits.charAt(1) - '0');
        int pegs = Board.of(variant).pegs();
        return feedback.canHappenOn(pegs)
                ? Result.accept(feedback.toString())
                : Result.reject("mastermind.refuse.answer", feedback.message(), pegs);
    }

    @Override
    Result<String> readSecret(Conversation talk, String variant, String typed) {
        return new ColourNames(talk, Board.of(variant)).read(typed);
    }
}

package hunch.games.mastermind.view;

import hunch.core.GameKit;
import hunch.core.Lists;
import hunch.core.Message;
import hunch.core.Result;
import hunch.core.Round;
import hunch.core.WholeNumber;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.typing.ClueReader;
import hunch.plain.Conversation;
import hunch.plain.Question;
import hunch.plain.ReviewReport;
import hunch.text.Typing;
import java.util.List;
import java.util.function.Consumer;

/** The analysis board, line by line: the player types the rows of a game at a real board. */
final class AnalysisDialogue {
    private final Conversation talk;
    private final GameKit<MastermindState> kit;
    private RealGame game;
    private int hintsAsked;

    AnalysisDialogue(Conversation talk, GameKit<MastermindState> kit, RealGame game) {
        this.talk = talk;
        this.kit = kit;
        this.game = game;
    }

    /** Rows that came with the command are reviewed without a question. Otherwise it asks until the game is over. */
    void run() {
        if (game.clues().isEmpty()) {
            List<Message> help = List.of(Message.of("menu.analysis.about"), Message.of("analysis.how.typing"));
            talk.helpWith(help);
            help.forEach(talk::say);
            while (!game.over() || game.fault().isPresent()) {
                ask();
            }
        }
        review();
    }

    private void ask() {
        Question question = Question.inline(
                        Message.of("analysis.prompt", game.clues().size() + 1))
                .with("hint", rest -> hint())
                .with("explain", rest -> whenSound(round -> game.explanation().forEach(talk::say)))
                .with("review", rest -> review())
                .with("undo", rest -> change(game.without(game.clues().size() - 1)));
        talk.askOnce(question, this::read).ifPresent(this::change);
    }

    /** A row's number and a colon in front correct that row. */
    private Result<RealGame> read(String typed) {
        String text = Typing.ordinary(typed);
        String[] parts =
                text.matches("[0-9]{1,2}\\s*:.*(=|[0-9]\\s*:|->|→).*") ? text.split(":", 2) : new String[] {text};
        Result<Integer> row = parts.length == 1
                ? Result.accept(game.clues().size() + 1)
                : WholeNumber.between(parts[0].strip(), 1, game.clues().size() + 1);
        return row.then(number -> ClueReader.read(talk.words(), game.board(), parts[parts.length - 1])
                .map(clue -> game.with(number - 1, clue)));
    }

    private void change(RealGame changed) {
        game = changed;
        hintsAsked = 0;
        game.fault()
                .ifPresentOrElse(
                        fault -> talk.warn(fault.reason()),
                        () -> talk.say(
                                "mastermind.hint.count",
                                kit.coach().possibilities(game.state(0)).orElseThrow()));
    }

    private void hint() {
        hintsAsked = RealGame.hintAfter(hintsAsked);
        whenSound(round ->
                talk.say(Lists.last(kit.coach().hints(game.state(hintsAsked))).text()));
    }

    private void review() {
        whenSound(round -> new ReviewReport<>(talk, kit, round).print());
    }

    private void whenSound(Consumer<Round> action) {
        game.asRound().orTell(talk::warn).ifPresent(action);
    }
}

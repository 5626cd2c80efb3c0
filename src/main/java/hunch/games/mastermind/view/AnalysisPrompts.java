package hunch.games.mastermind.view;

import hunch.base.Lists;
import hunch.base.Message;
import hunch.base.Result;
import hunch.base.WholeNumber;
import hunch.core.Game;
import hunch.core.Replay;
import hunch.games.mastermind.MastermindState;
import hunch.games.mastermind.coach.RealGame;
import hunch.games.mastermind.view.typing.ClueReader;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.plain.review.ReviewReport;
import hunch.text.Typing;
import java.util.List;
import java.util.function.Consumer;

/** The analysis board in plain mode, where the player types the rows of a game played on a physical board. */
final class AnalysisPrompts {
    private final LineConsole console;
    private final Game<MastermindState> game;
    private RealGame rows;
    private int hintsAsked;

    AnalysisPrompts(LineConsole console, Game<MastermindState> game, RealGame rows) {
        this.console = console;
        this.game = game;
        this.rows = rows;
    }

    /** Prints the review of the game. If the command gave no rows, first asks for rows until the game is over. */
    void run() {
        if (rows.clues().isEmpty()) {
            List<Message> help = List.of(Message.of("menu.analysis.about"), Message.of("analysis.how.typing"));
            console.helpWith(help);
            help.forEach(console::say);
            while (!rows.over() || rows.fault().isPresent()) {
                ask();
            }
        }
        review();
    }

    private void ask() {
        Question question = Question.inline(
                        Message.of("analysis.prompt", rows.clues().size() + 1))
                .with("hint", rest -> hint())
                .with(
                        "explain",
                        rest -> unlessFaulty(replay -> rows.explanation().forEach(console::say)))
                .with("review", rest -> review())
                .with("undo", rest -> change(rows.without(rows.clues().size() - 1)));
        console.askOnce(question, this::read).ifPresent(this::change);
    }

    /**
     * Parses a typed clue and returns the game with it added. A leading row number and colon replace that row instead.
     */
    private Result<RealGame> read(String typed) {
        String text = Typing.ordinary(typed);
        String[] parts =
                text.matches("[0-9]{1,2}\\s*:.*(=|[0-9]\\s*:|->|→).*") ? text.split(":", 2) : new String[] {text};
        Result<Integer> row = parts.length == 1
                ? Result.accept(rows.clues().size() + 1)
                : WholeNumber.between(parts[0].strip(), 1, rows.clues().size() + 1);
        return row.then(number -> ClueReader.read(console.words(), rows.board(), parts[parts.length - 1])
                .map(clue -> rows.with(number - 1, clue)));
    }

    private void change(RealGame changed) {
        rows = changed;
        hintsAsked = 0;
        rows.fault().ifPresentOrElse(fault -> console.warn(fault.reason()), () -> sayHint(1));
    }

    private void hint() {
        hintsAsked = RealGame.hintAfter(hintsAsked);
        unlessFaulty(replay -> sayHint(hintsAsked));
    }

    private void sayHint(int number) {
        console.say(Lists.last(game.hints().given(rows.state(number))).text());
    }

    private void review() {
        unlessFaulty(replay -> ReviewReport.ofRealBoard(console, game, replay).print());
    }

    private void unlessFaulty(Consumer<Replay<MastermindState>> action) {
        rows.replay().orTell(console::warn).ifPresent(action);
    }
}

package hunch.plain.progress;

import hunch.base.Message;
import hunch.base.WholeNumber;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.core.Round;
import hunch.plain.LineConsole;
import hunch.plain.Question;
import hunch.play.PlaySession;
import hunch.play.progress.FinishedRounds;
import hunch.play.round.Spoilers;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists the latest rounds and lets the player pick any past round by its number. */
public final class HistoryPrompt {
    private static final int LISTED = 10;

    private final LineConsole console;
    private final Catalog catalog;
    private final Spoilers spoilers;
    private final List<Round> history;
    private final Map<String, Double> accuracies;

    public HistoryPrompt(LineConsole console, PlaySession session) {
        this.console = console;
        this.catalog = session.catalog();
        this.spoilers = session.spoilers();
        this.history = session.finishedRounds().newestFirst();
        this.accuracies = session.reviews().accuracies();
    }

    /** Asks the player to pick a past round. Returns empty if none is picked or the round cannot be reviewed. */
    public Optional<Round> chooseRound() {
        if (history.isEmpty()) {
            console.say("history.empty");
            return Optional.empty();
        }
        for (int i = 0; i < Math.min(LISTED, history.size()); i++) {
            Round round = history.get(i);
            Game<?> game = catalog.gameOf(round);
            Message title = Message.of("pair", round.date(), RoundWording.title(game, round));
            console.say("plain.exchange", i + 1, title, RoundWording.outcome(game, round, accuracies));
        }
        return console.askOnce(
                Question.inline(Message.of("plain.history.which", history.size())),
                typed -> WholeNumber.between(typed, 1, history.size())
                        .then(number -> FinishedRounds.replayable(history.get(number - 1)))
                        .then(spoilers::unlessHidden));
    }
}

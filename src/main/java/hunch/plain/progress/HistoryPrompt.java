package hunch.plain.progress;

import hunch.plain.Question;
import hunch.plain.Conversation;
import hunch.core.Catalog;
import hunch.core.Game;
import hunch.base.Message;
import hunch.core.Round;
import hunch.base.WholeNumber;
import hunch.play.PlaySession;
import hunch.play.round.Spoilers;
import hunch.play.progress.Records;
import hunch.text.round.RoundWording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists the latest rounds and lets the player pick any past round by its number. */
public final class HistoryPrompt {
    private static final int LISTED = 10;

    private final Conversation talk;
    private final Catalog catalog;
    private final Spoilers spoilers;
    private final List<Round> history;
    private final Map<String, Double> accuracies;

    public HistoryPrompt(Conversation talk, PlaySession session) {
        this.talk = talk;
        this.catalog = session.catalog();
        this.spoilers = session.spoilers();
        this.history = session.records().newestFirst();
        this.accuracies = session.reviews().accuracies();
    }

    /** A round that can be reviewed; empty when the player picks none. */
    public Optional<Round> chooseRound() {
        if (history.isEmpty()) {
            talk.say("history.empty");
            return Optional.empty();
        }
        for (int i = 0; i < Math.min(LISTED, history.size()); i++) {
            Round round = history.get(i);
            Game<?> game = catalog.gameOf(round);
            Message title = Message.of("pair", round.date(), RoundWording.title(game, round));
            talk.say("plain.exchange", i + 1, title, RoundWording.outcome(game, round, accuracies));
        }
        return talk.askOnce(
                Question.inline(Message.of("plain.history.which", history.size())),
                typed -> WholeNumber.between(typed, 1, history.size())
                        .then(number -> Records.replayable(history.get(number - 1)))
                        .then(spoilers::unlessHidden));
    }
}

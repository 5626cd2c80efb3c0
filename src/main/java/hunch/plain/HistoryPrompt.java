package hunch.plain;

import hunch.core.Catalog;
import hunch.core.GameKit;
import hunch.core.Message;
import hunch.core.Round;
import hunch.core.WholeNumber;
import hunch.play.PlaySession;
import hunch.play.records.PastRounds;
import hunch.text.ReviewWording;
import hunch.text.RoundWording;
import java.util.Map;
import java.util.Optional;

/** Lists the latest rounds and lets the player pick any past round by its number. */
final class HistoryPrompt {
    private static final int LISTED = 10;

    private final Conversation talk;
    private final Catalog catalog;
    private final PastRounds history;
    private final Map<String, Double> accuracies;

    HistoryPrompt(Conversation talk, PlaySession session) {
        this.talk = talk;
        this.catalog = session.catalog();
        this.history = session.records().history();
        this.accuracies = session.reviews().accuracies();
    }

    /** A round that can be reviewed; empty when the player picks none. */
    Optional<Round> chooseRound() {
        if (history.size() == 0) {
            talk.say("history.empty");
            return Optional.empty();
        }
        for (int i = 0; i < Math.min(LISTED, history.size()); i++) {
            int number = i + 1;
            history.get(i).ifPresent(round -> {
                GameKit<?> kit = catalog.kit(round.game());
                Message title = Message.of("pair", round.date(), RoundWording.title(kit, round));
                talk.say("plain.exchange", number, title, ReviewWording.outcome(kit, round, accuracies));
            });
        }
        return talk.askOnce(
                Question.inline(Message.of("plain.history.which", history.size())),
                typed -> WholeNumber.between(typed, 1, history.size()).then(number -> history.toReview(number - 1)));
    }
}

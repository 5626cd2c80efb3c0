package hunch.text.review;

import hunch.base.Message;
import hunch.core.State;
import hunch.review.Card;
import hunch.review.GradedMove;
import hunch.review.MoveReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a {@link Card} into sentences. */
public final class CardWording {
    private CardWording() {}

    /** Names a move's grade as its square shows it: every green move is "well chosen". */
    public static Message grade(GradedMove graded) {
        if (graded.forced()) {
            return Message.verbatim("-");
        }
        return graded.wellChosen()
                ? Message.of("grade.well-chosen")
                : graded.grade().message();
    }

    /** Names the move and its grade, as in "Guess 4: mistake". */
    public static <S extends State<S>> Message title(MoveReport<S> report) {
        return Message.of("review.card.title", report.state().progress(), grade(report.graded()));
    }

    public static Optional<Message> tip(Card card) {
        return card.tip().map(tip -> Message.of("review.tip", tip));
    }

    /** Returns the whole card as text: the headline, the better move, the reason and the tip. */
    public static <S extends State<S>> List<Message> lines(MoveReport<S> report) {
        Card card = report.card();
        List<Message> lines = new ArrayList<>(List.of(card.headline()));
        card.better()
                .ifPresent(better -> lines.add(
                        Message.of("review.card.instead", report.state().describe(better))));
        lines.add(card.evidence().reason());
        tip(card).ifPresent(lines::add);
        return lines;
    }
}

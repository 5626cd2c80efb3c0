package hunch.plain.friends;

import hunch.plain.ProgressLine;
import hunch.plain.Conversation;
import hunch.base.Message;
import hunch.play.friends.Comparison;
import hunch.play.PlaySession;
import hunch.play.friends.ResultTable;
import hunch.review.Verdict;
import hunch.text.today.DayWording;
import hunch.text.review.ReviewWording;
import hunch.text.friends.TableWording;
import java.util.List;

/** The table of a match, a duel or a comparison as lines of text. */
public record TableReport(Conversation talk, PlaySession session, Comparison comparison) {
    public void print() {
        talk.streams().flush();
        ResultTable table =
                ProgressLine.showing(talk, progress -> ResultTable.of(comparison, session.reviews(), progress));
        boolean isMatch = comparison.kind() == Comparison.Kind.MATCH;
        if (!isMatch) {
            talk.say(TableWording.title(comparison));
        }
        table.rows().forEach(row -> printRow(table, row));
        sayIfAny(TableWording.verdict(table));
        sayIfAny(TableWording.habit(table));
        if (comparison.hidden()) {
            session.spoilers().unlessHidden(comparison.firstRound()).refusal().ifPresent(talk::say);
        } else if (comparison.kind() == Comparison.Kind.GROUP) {
            talk.say("duel.compare.how.review");
        } else if (!isMatch) {
            table.rows().forEach(this::printBoard);
        }
    }

    private void printRow(ResultTable table, ResultTable.Row row) {
        Message result = TableWording.result(table, row);
        Message accuracy = TableWording.accuracy(row);
        if (table.measure().isEmpty()) {
            talk.say("duel.table.row", row.place(), row.name(), result);
        } else if (comparison.hidden()) {
            talk.say(
                    "duel.table.row.hidden",
                    row.place(),
                    row.name(),
                    result,
                    accuracy,
                    DayWording.Squares.of(row.rounds().get(0), talk.lacksEmoji()));
        } else {
            talk.say(
                    "match.row",
                    row.place(),
                    row.name(),
                    result,
                    accuracy,
                    ReviewWording.luck(table.measure().get(), row.luck()));
        }
    }

    private void printBoard(ResultTable.Row row) {
        List<Verdict> verdicts = row.rounds().get(0).gradedMoves();
        if (!verdicts.isEmpty()) {
            talk.blankLine();
            talk.say(row.name());
        }
        for (int index = 0; index < verdicts.size(); index++) {
            Verdict verdict = verdicts.get(index);
            talk.say(
                    "plain.review.move",
                    index + 1,
                    verdict.move(),
                    verdict.answer(),
                    ReviewWording.grade(verdict.choice()));
        }
    }

    private void sayIfAny(List<Message> sentences) {
        if (!sentences.isEmpty()) {
            talk.say(sentences);
        }
    }
}

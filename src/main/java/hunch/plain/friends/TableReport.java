package hunch.plain.friends;

import hunch.base.Message;
import hunch.plain.LineConsole;
import hunch.plain.ProgressLine;
import hunch.play.PlaySession;
import hunch.play.friends.Comparison;
import hunch.play.friends.ResultTable;
import hunch.review.PlayedMove;
import hunch.text.friends.TableWording;
import hunch.text.review.CardWording;
import hunch.text.review.ReviewWording;
import hunch.text.review.Squares;
import java.util.List;

/** Prints the result table of a match, a duel or a comparison. */
public record TableReport(LineConsole console, PlaySession session, Comparison comparison) {
    public void print() {
        console.streams().flush();
        ResultTable table =
                ProgressLine.showing(console, progress -> ResultTable.of(comparison, session.reviews(), progress));
        boolean isMatch = comparison.kind() == Comparison.Kind.MATCH;
        if (!isMatch) {
            console.say(TableWording.title(comparison));
        }
        table.rows().forEach(row -> printRow(table, row));
        sayIfAny(TableWording.winners(table));
        sayIfAny(TableWording.habit(table));
        if (comparison.hidden()) {
            session.spoilers().unlessHidden(comparison.firstRound()).refusal().ifPresent(console::say);
        } else if (comparison.kind() == Comparison.Kind.GROUP) {
            console.say("duel.compare.how.review");
        } else if (!isMatch) {
            table.rows().forEach(this::printBoard);
        }
    }

    private void printRow(ResultTable table, ResultTable.Row row) {
        Message result = TableWording.result(table, row);
        Message accuracy = TableWording.accuracy(row);
        if (table.measure().isEmpty()) {
            console.say("duel.table.row", row.place(), row.name(), result);
        } else if (comparison.hidden()) {
            console.say(
                    "duel.table.row.hidden",
                    row.place(),
                    row.name(),
                    result,
                    accuracy,
                    Squares.of(row.rounds().get(0), console.lacksEmoji()));
        } else {
            console.say(
                    "match.row",
                    row.place(),
                    row.name(),
                    result,
                    accuracy,
                    ReviewWording.luck(table.measure().get(), row.luck()));
        }
    }

    private void printBoard(ResultTable.Row row) {
        List<PlayedMove> moves = row.rounds().get(0).gradedMoves();
        if (!moves.isEmpty()) {
            console.blankLine();
            console.say(row.name());
        }
        for (int index = 0; index < moves.size(); index++) {
            PlayedMove played = moves.get(index);
            console.say(
                    "plain.review.move", index + 1, played.move(), played.answer(), CardWording.grade(played.graded()));
        }
    }

    private void sayIfAny(List<Message> sentences) {
        if (!sentences.isEmpty()) {
            console.say(sentences);
        }
    }
}
